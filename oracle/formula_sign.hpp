// The true sign of a formula.
#pragma once

#include <optional>

#include "values/formula.hpp"

namespace seamfuzz::oracle {

// At values + offsets, which are finite; the offsets may be empty. Nothing if the formula is not
// defined there, or an assumption fails, or a square root leaves either too close to call.
std::optional<int> formula_sign(const Formula& formula, std::span<const double> values,
                                std::span<const double> offsets = {});

struct RationalInput {
  std::vector<std::string> values;  // each as "n/d" or "n"
  int sign;
};

// A zero of the formula within values ± offsets, if one is found by solving for one variable.
// Otherwise values + offsets. Requires that formula_sign answers for that.
RationalInput zero_near(const Formula& formula, std::span<const double> values,
                        std::span<const double> offsets);

}  // namespace seamfuzz::oracle
