#include "fuzz/process/stop.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <new>
#include <system_error>

#include "fuzz/process/clock.hpp"

namespace seamfuzz::fuzz {
namespace {

std::atomic<double>* stop_time = nullptr;  // shared with workers; 0 until a signal comes
pid_t owner = 0;

// Repeats change nothing: timeout(1), mpirun and CI runners all send several.
void record(int /*signal*/) {
  if (getpid() == owner && stop_time->load() == 0) stop_time->store(now());
}

}  // namespace

void catch_stop_signals() {
  void* memory =
      mmap(nullptr, sizeof *stop_time, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED)
    throw std::system_error(errno, std::generic_category(), "cannot map memory");
  stop_time = new (memory) std::atomic<double>(0);
  owner = getpid();
  std::signal(SIGINT, record);
  std::signal(SIGTERM, record);
}

std::optional<double> stopped_at() {
  const double time = stop_time == nullptr ? 0 : stop_time->load(std::memory_order_relaxed);
  return time == 0 ? std::nullopt : std::optional(time);
}

}  // namespace seamfuzz::fuzz
