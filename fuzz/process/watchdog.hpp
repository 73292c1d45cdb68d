// Tells when another process is stuck in one call.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>

namespace seamfuzz::fuzz {

// A call that takes this many seconds of processor time has hung.
inline constexpr double hang_seconds = 1;

class Watchdog {
 public:
  explicit Watchdog(pid_t pid) : pid_(pid) {}

  // Ask often, with a number that tells the call in progress from others.
  // True once one call has used `limit` seconds of processor time, or has waited ten
  // times as long. So neither a busy machine nor a suspended job makes a call look hung.
  bool is_stuck(std::optional<std::uint64_t> call, double limit);

 private:
  pid_t pid_;

  std::optional<std::uint64_t> call_;
  double processor_start_ = 0;
  double last_look_ = 0;
  double waited_ = 0;
};

}  // namespace seamfuzz::fuzz
