#include "fuzz/process/watchdog.hpp"

#include <algorithm>
#include <ctime>

#include "fuzz/process/clock.hpp"

namespace seamfuzz::fuzz {
namespace {

double processor_seconds(pid_t pid) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &time) != 0) return 0;
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

}  // namespace

bool Watchdog::is_stuck(std::optional<std::uint64_t> call, double limit) {
  const double used = processor_seconds(pid_);
  const double time = now();
  if (!call || call != call_) {
    call_ = call;
    processor_start_ = used;
    waited_ = 0;
  } else {
    waited_ += std::min(time - last_look_, limit / 4);
  }
  last_look_ = time;
  return call && (used - processor_start_ >= limit || waited_ >= 10 * limit);
}

}  // namespace seamfuzz::fuzz
