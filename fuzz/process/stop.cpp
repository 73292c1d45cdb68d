
#include <unistd.h>

#include <atomic>
#include <csignal>

#include "fuzz/process/clock.hpp"
#include "fuzz/process/shared_memory.hpp"

namespace seamfuzz::fuzz {
namespace {

std::shared_ptr<std::atomic<double>> stop_time;  // shared with workers; 0 until a signal comes
pid_t owner = 0;

// Repeats change nothing: timeout(1), mpirun and CI runners all send several.
void record(int /*signal*/) {
  if (getpid() == owner && stop_time->load() == 0) stop_time->store(now());
}

}  // namespace

void catch_stop_signals() {
  stop_time = share_with_children<std::atomic<double>>();
  owner = getpid();
  std::signal(SIGINT, record);
  std::signal(SIGTERM, record);
}

std::optional<double> stopped_at() {
  const double time = stop_time == nullptr ? 0 : stop_time->load(std::memory_order_relaxed);
  return time == 0 ? std::nullopt : std::optional(time);
}

}  // namespace seamfuzz::fuzz
