#pragma once

#include "fuzz/functions/target.hpp"
#include "results/results.hpp"

namespace seamfuzz::fuzz {

// Puts a finding's two cases to the target again, with the function in a process of its own.
// Throws std::runtime_error if the target does not admit one of them.
Replay replay(const Target& target, const Finding& finding);

}  // namespace seamfuzz::fuzz
