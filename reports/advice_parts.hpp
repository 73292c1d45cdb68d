// The pieces that the texts of `epsilon` share. Private to reports/.
#pragma once

#include "reports/command_text.hpp"

namespace seamfuzz::reports {

inline std::string row_head(std::string_view text) {
  return pad_right("  " + std::string(text), 13);
}

// About three digits, rounded to nearest.
std::string rough(double x);

// Rows that give the witness. `formula` is the user's, if it is not the plain cross product.
std::string witness_text(Type type, const std::optional<Formula>& formula, const Witness& witness,
                         std::string_view label);
std::string bound_text(const FloatAdvice& advice, const Bound& bound, std::string_view title,
                       const Style& style);
std::string feature_text(const FloatAdvice& advice, const Style& style);

// How the formula was read.
std::string reading_text(const Formula& formula, Type type, const Style& style);
std::string formula_witness_text(Type type, const Formula& formula, const Witness& witness,
                                 std::string_view label);
// Why it has no epsilon, and what would give it one.
std::string no_epsilon_sentences(const FloatAdvice& advice);

// Each requires a formula.
std::string formula_advice_text(const FloatAdvice& advice, const Style& style);
std::string formula_advice_text(const IntegerAdvice& advice, const Style& style);

}  // namespace seamfuzz::reports
