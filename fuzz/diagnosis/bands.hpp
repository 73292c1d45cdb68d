// A failure that is far from the geometry's degenerate positions, yet gone after a slight move in
// any direction, lies on a boundary of the function's own: its ray meets a corner, or two of its
// branches leave a gap.
#pragma once

#include <optional>

#include "fuzz/diagnosis/explanation.hpp"

namespace seamfuzz::fuzz {

// Requires a failure beyond rounding. Throws OutOfBudget.
std::optional<Explanation> explain_by_band(Experiments& experiments, Random& random,
                                           const Trial& trial, Symptom symptom);

}  // namespace seamfuzz::fuzz
