// Tells when another process is stuck in one call.
#pragma once

#include <sys/types.h>

#include "fuzz/process/exchange.hpp"

namespace seamfuzz::fuzz {

// A call that takes this many seconds of processor time has hung.
inline constexpr double hang_seconds = 1;

class Watchdog {
 public:
  Watchdog(pid_t pid, const Exchange& exchange) : pid_(pid), exchange_(&exchange) {}

  // Ask often. True once one call has used `limit` seconds of processor time, or has waited ten
  // times as long. So neither a busy machine nor a suspended job makes a call look hung.
  bool is_stuck(double limit);

 private:
  pid_t pid_;
  const Exchange* exchange_;
  std::optional<std::uint64_t> call_;
  double processor_start_ = 0;
  double last_look_ = 0;
  double waited_ = 0;
};

}  // namespace seamfuzz::fuzz
