#include "fuzz/engines/comparisons.hpp"

#include <array>

namespace seamfuzz::fuzz {
namespace {

// A kernel's other threads, if it has any, record nothing.
thread_local bool is_recording = false;
std::vector<Comparison> record;
std::array<std::uint16_t, Comparison::sites> place_of;  // in the record, if that entry agrees

void note(const void* address, std::int64_t wanted, std::int64_t value, bool has_constant) {
  if (!is_recording) return;
  // The place within a page is the same wherever the library is loaded.
  const Comparison fresh{
      static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(address) % Comparison::sites),
      value, wanted, has_constant};
  std::uint16_t& place = place_of[fresh.site];
  if (place >= record.size() || record[place].site != fresh.site) {
    place = static_cast<std::uint16_t>(record.size());
    record.push_back(fresh);
  } else if (fresh.distance() < record[place].distance()) {
    record[place] = fresh;
  }
}

}  // namespace

void record_comparisons() {
  is_recording = true;
  record.clear();
}

const std::vector<Comparison>& recorded_comparisons() { return record; }

// cli/CMakeLists.txt gives these the names that clang calls.
#define SEAMFUZZ_TRACE(name, Integer, has_constant)                                              \
  extern "C" __attribute__((visibility("default"))) void seamfuzz_trace_##name(Integer first,    \
                                                                               Integer second) { \
    note(__builtin_return_address(0), first, second, has_constant);                              \
  }
SEAMFUZZ_TRACE(cmp2, std::int16_t, false)
SEAMFUZZ_TRACE(cmp4, std::int32_t, false)
SEAMFUZZ_TRACE(cmp8, std::int64_t, false)
SEAMFUZZ_TRACE(const_cmp2, std::int16_t, true)
SEAMFUZZ_TRACE(const_cmp4, std::int32_t, true)
SEAMFUZZ_TRACE(const_cmp8, std::int64_t, true)

// `cases` has their number, their width in bits, and then each one.
extern "C" __attribute__((visibility("default"))) void seamfuzz_trace_switch(
    std::uint64_t value, const std::uint64_t* cases) {
  const auto with_sign = [spare = 64 - cases[1]](std::uint64_t x) {
    return static_cast<std::int64_t>(x << spare) >> spare;
  };
  for (std::uint64_t i = 0; is_recording && i < std::min<std::uint64_t>(cases[0], 16); ++i) {
    note(static_cast<const char*>(__builtin_return_address(0)) + i, with_sign(cases[2 + i]),
         with_sign(value), true);
  }
}

}  // namespace seamfuzz::fuzz
