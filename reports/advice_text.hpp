// Advice on epsilons and product widths, as terminal text.
#pragma once

#include <span>

#include "reports/text.hpp"
#include "results/advice.hpp"

namespace seamfuzz::reports {

// "f32 within ±1000".
std::string setting_text(Type type, const Conditions& conditions);

// The bounds, their price and the recommendation with its code. For a checked epsilon, the verdict.
std::string advice_text(const FloatAdvice& advice, const std::string& code, const Style& style);

// A row for each range. Requires at least one.
std::string advice_text(std::span<const FloatAdvice> rows, const Style& style);

std::string advice_text(const IntegerAdvice& advice, const Style& style);

}  // namespace seamfuzz::reports
