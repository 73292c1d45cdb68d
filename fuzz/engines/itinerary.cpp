#include "fuzz/engines/itinerary.hpp"

#include <sys/mman.h>

#include <cerrno>
#include <system_error>

namespace seamfuzz::fuzz {

SharedCount make_shared_count() {
  using Count = SharedCount::element_type;
  void* memory =
      mmap(nullptr, sizeof(Count), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) {
    throw std::system_error(errno, std::generic_category(), "cannot map memory for a count");
  }
  return {new (memory) Count(0), [](Count* count) { munmap(count, sizeof(Count)); }};
}

}  // namespace seamfuzz::fuzz
