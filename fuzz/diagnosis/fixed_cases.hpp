// Cases that are the same in every campaign. Two versions of a function can be compared on them
// without any luck of the search.
#pragma once

#include <cstdint>
#include <optional>

#include "fuzz/judging/judge.hpp"
#include "fuzz/judging/tally.hpp"

namespace seamfuzz::fuzz {

inline constexpr std::uint64_t max_fixed_cases = 8192;
inline constexpr std::size_t fixed_batch = 32;  // they are run so many at a time

struct FixedOutcome {
  FixedCases cases;
  Tally failures;
  Tally regressions;  // on cases that the baseline passed
  // Of those beyond rounding: how many more fail than before, over what chance would give.
  double excess = 0;
};

// Runs the first `count`, or fewer if the deadline comes first.
FixedOutcome run_fixed_cases(const Target& target, Judge& judge, std::uint64_t count,
                             std::optional<double> deadline);

}  // namespace seamfuzz::fuzz
