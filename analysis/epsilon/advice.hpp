// What to tell someone who must choose an epsilon, or a width for integer products.
#pragma once

#include "results/advice.hpp"

namespace seamfuzz::analysis {

struct AdviceRequest {
  std::optional<double> feature_size{};
  std::optional<double> checked{};
  std::optional<Remedy> remedy{};  // instead of the one that suits best
};

// For f32 and f64. Throws std::runtime_error if the range does not suit the type, or the remedy
// that is asked for cannot work there.
FloatAdvice advise_floats(Type type, const Conditions& conditions,
                          const AdviceRequest& request = {});

// For i32, i64 and q16. Throws as above.
IntegerAdvice advise_integers(Type type, const std::optional<Conditions>& conditions);

// For a formula whose value is a length to that power.
void add_price(Bound& bound, double long_edge, std::optional<double> feature_size, int degree);

// The epsilon under which no wrong sign gets through the plain formula. Empty if there is none.
std::optional<double> advised_epsilon(Type type, const Conditions& conditions);

// Tries hostile cases, and the witness, under many epsilons round the bound.
// Requires advice that has an arithmetic epsilon.
TradeOffs measure_trade_offs(const FloatAdvice& advice);

}  // namespace seamfuzz::analysis
