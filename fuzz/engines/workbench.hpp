// What one lane works with, whichever engine drives it.
#pragma once

#include <limits>

#include "fuzz/generators/canvas.hpp"
#include "fuzz/judging/judge.hpp"
#include "fuzz/judging/tally.hpp"
#include "fuzz/process/clock.hpp"

namespace seamfuzz::fuzz {

// Work ends at whichever limit comes first.
struct Budget {
  std::uint64_t cases = std::numeric_limits<std::uint64_t>::max();
  std::optional<double> deadline{};  // on the clock of now()

  bool is_spent(std::uint64_t done) const {
    return done >= cases || (deadline && now() >= *deadline);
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
    return judge.caller().is_worn_out() ||
           (tally.cases() >= std::min<std::uint64_t>(budget.cases, 64) &&
            budget.is_spent(tally.cases()));
  }

  const Target& target;
  Exchange& exchange;
  Canvas canvas;
  Judge judge;
  Tally tally;
};

}  // namespace seamfuzz::fuzz
