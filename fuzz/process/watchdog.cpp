#include "fuzz/process/watchdog.hpp"

#include <algorithm>
#include <ctime>
#include <fstream>
#include <string>

#include "fuzz/process/clock.hpp"

namespace seamfuzz::fuzz {
namespace {

double processor_seconds(pid_t pid) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &time) != 0) return 0;
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

double processor_seconds_from(pid_t pid) {
  double sum = processor_seconds(pid);
  const std::string id = std::to_string(pid);
  std::ifstream children("/proc/" + id + "/task/" + id + "/children");
  for (pid_t child = 0; children >> child;) sum += processor_seconds_from(child);
  return sum;
}

}  // namespace

Patience patience_with(const Function& function, bool is_cold, std::size_t points) {
  double limit = function.hang_seconds;
  // Sound code for these takes quadratic time, or worse.
  if (function.signature->builds_collider() && !function.signature->is_slow())
    limit *= std::clamp(static_cast<double>(points) / 64, 1.0, 30.0);
  return {limit, is_cold ? function.setup_seconds.value_or(10 * limit) : 0, 2 * limit};
}

bool Watchdog::is_stuck(std::optional<std::uint64_t> call, const Patience& patience) {
  const double used =
      counts_ == Counts::descendants ? processor_seconds_from(pid_) : processor_seconds(pid_);
  const double time = now();
  if (!call || call != call_) {
    call_ = call;
    processor_start_ = used;
    waited_ = 0;
  } else {
    waited_ += std::min(time - last_look_, std::max(patience.limit / 4, 0.002));
  }
  last_look_ = time;
  const double overdue =
      std::max(used - processor_start_ - patience.limit, waited_ - 10 * patience.limit) -
      patience.setup;
  if (overdue >= 0 && !late_call_) late_call_ = call;
  return overdue >= patience.grace;
}

}  // namespace seamfuzz::fuzz
