// The cause of a flaw in a hull or a decomposition. One wrong sign can spoil such an answer by any
// amount, so its depth does not say how near the case is to a degenerate position. Moves do.
#pragma once

#include "fuzz/diagnosis/explanation.hpp"

namespace seamfuzz::fuzz {

// Requires a failing trial. Most take 10 to 30 experiments.
Explanation explain_collider(Experiments& experiments, Random& random, const Trial& trial,
                             Symptom symptom);

}  // namespace seamfuzz::fuzz
