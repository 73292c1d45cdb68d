// What one lane works with, whichever engine drives it.
#pragma once

#include <limits>

#include "fuzz/generators/canvas.hpp"
#include "fuzz/judging/judge.hpp"
#include "fuzz/judging/tally.hpp"
#include "fuzz/process/clock.hpp"
#include "fuzz/process/stop.hpp"

namespace seamfuzz::fuzz {

// Work ends at whichever limit comes first.
struct Budget {
  std::uint64_t cases = std::numeric_limits<std::uint64_t>::max();
  std::optional<double> deadline{};  // on the clock of now()
  double reserve = 0;  // the most seconds before it that an engine leaves for polishing

  bool is_spent(std::uint64_t done) const {
    // After a stop signal there is still a moment to shrink what was found.
    const std::optional<double> stop = stopped_at();
    return done >= cases || (deadline && now() >= *deadline) || (stop && now() >= *stop + 0.5);
  }
};

struct Workbench {
  Workbench(const Target& subject, Exchange& shared, Isolation isolation, std::uint64_t seed)
      : target(subject),
        exchange(shared),
        canvas(subject, seed),
        judge(subject, shared, isolation),
        tally(subject) {}

  // Whether an engine should stop. However late it starts, it gets to try a few cases.
  bool is_done(const Budget& budget) {
    exchange.cases().store(tally.cases(), std::memory_order_relaxed);
    if (tally.cases() >= budget.cases || judge.caller().is_worn_out() || stopped_at()) return true;
    // Reading the clock takes as long as a tenth of a case.
    if (tally.cases() < next_look_) return false;
    next_look_ = tally.cases() + (target.function.entry != nullptr ? 8 : 1);
    const double time = now();
    if (on_pulse && time >= next_pulse_) {
      on_pulse();
      next_pulse_ = now() + 1;
    }
    // A try takes about as long as three cases of a sweep, and each finding gets two rounds of
    // them.
    const auto tries = static_cast<double>(2 * polishing_tries() * tally.entries().size());
    const double needed = 3 * tries * (time - start_) / static_cast<double>(tally.cases());
    return budget.deadline && time + std::min(needed, budget.reserve) >= *budget.deadline;
  }

  // How often to try to deepen each finding, and to shrink it.
  std::uint64_t polishing_tries() const {
    const std::uint64_t cases = tally.cases();
    return std::max(std::clamp<std::uint64_t>(cases / 16, 200, 2000),
                    std::min<std::uint64_t>(cases / 256, 200000));
  }

  const Target& target;
  Exchange& exchange;
  Canvas canvas;
  Judge judge;
  Tally tally;
  std::function<void()> on_pulse;  // called about once a second while an engine runs

 private:
  double start_ = now();
  std::uint64_t next_look_ = 64;
  double next_pulse_ = now() + 0.5;
};

}  // namespace seamfuzz::fuzz
