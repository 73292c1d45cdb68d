// What `epsilon` says about a user's formula, or a compiled function.
#pragma once

#include "analysis/epsilon/advice.hpp"
#include "fuzz/functions/target.hpp"

namespace seamfuzz::analysis {

struct UnmetAssumption : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// For f32 and f64. Its time is in proportion to `effort`; less gives looser bounds, never unsafe
// ones. Throws std::runtime_error if the range does not suit the type, and UnmetAssumption if the
// assumptions leave nothing of it.
FloatAdvice advise_formula(const Formula& formula, Type type, const Conditions& conditions,
                           const AdviceRequest& request = {}, double effort = 1);

// For the other types. Throws std::runtime_error unless the formula is a polynomial.
IntegerAdvice advise_formula_integers(const Formula& formula, Type type,
                                      const std::optional<Conditions>& conditions);

// The power of a length that the formula's value is, if all its terms agree on a whole one.
std::optional<int> degree_of(const Formula& formula);

// Requires a float function that gives a sign, and its conventions. Throws std::runtime_error if it
// gives no number with the sign.
Measurement measure_function(const fuzz::Target& target, double seconds);

}  // namespace seamfuzz::analysis
