// Seeded searches for inputs on which a formula fails. The oracle confirms each witness.
#pragma once

#include "analysis/formula/question.hpp"
#include "results/advice.hpp"

namespace seamfuzz::analysis {

// Both compute the formula as it is written, in f32 or f64, and visit about `work` nodes.

// The largest wrong sign that is found. It stops once that is `enough`.
std::optional<Witness> find_wrong_sign(const Question& question, double work, double enough,
                                       std::uint64_t seed);

// An input that gets through every epsilon: its result is infinite with the wrong sign, or NaN.
std::optional<Witness> find_non_finite(const Question& question, double work);

// False if no input was found that meets them. A bound would then say nothing.
bool can_assumptions_hold(const Question& question, double work);

// negative, zero or positive; or undefined.
std::string sign_word(std::optional<int> sign);

}  // namespace seamfuzz::analysis
