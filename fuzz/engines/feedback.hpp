// Numeric feedback for libFuzzer, which sees branches but no comparison of floats.
#pragma once

#include "fuzz/judging/trial.hpp"

namespace seamfuzz::fuzz {

// Marks what is notable about the trial: its answers, its scale, how near it is to degenerate, and
// the depth of each failure. libFuzzer keeps a case that sets a mark for the first time.
void give_feedback(const Trial& trial);

// Has libFuzzer keep the first case that is in this state.
void mark_rare_state(std::uint64_t state);

// libFuzzer exits if its first input gives no feedback at all.
void give_sign_of_life();

}  // namespace seamfuzz::fuzz
