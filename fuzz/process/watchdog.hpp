// Tells when another process is stuck in one call.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>

#include "fuzz/functions/function.hpp"

namespace seamfuzz::fuzz {

// In seconds. A call is late once it has used `limit` of processor time, or has waited ten times as
// long. So neither a busy machine nor a suspended job makes it late.
struct Patience {
  double limit;
  double setup = 0;  // is added to both, for a process that is still setting up
  double grace = 0;  // how much longer a late call is waited for, before it is stuck
};

// `is_cold` is for the first batch of a process, and `points` are those of its largest call.
Patience patience_with(const Function& function, bool is_cold, std::size_t points);

class Watchdog {
 public:
  // A runner may be a shell, whose children do the work.
  enum class Counts { process, descendants };

  explicit Watchdog(pid_t pid, Counts counts = Counts::process) : pid_(pid), counts_(counts) {}

  // Ask often, with a number that tells the call in progress from others.
  bool is_stuck(std::optional<std::uint64_t> call, const Patience& patience);

  // The first call that has been late.
  std::optional<std::uint64_t> late_call() const { return late_call_; }

 private:
  pid_t pid_;
  Counts counts_;

  std::optional<std::uint64_t> call_;
  std::optional<std::uint64_t> late_call_;
  double processor_start_ = 0;
  double last_look_ = 0;
  double waited_ = 0;
};

}  // namespace seamfuzz::fuzz
