// Error bounds for the textbook cross product.
#pragma once

#include <cmath>
#include <concepts>
#include <limits>

namespace seamfuzz {

// An epsilon under which no wrong sign gets through, for points within `span` of each other on
// each axis.
//
// Each product is at most span^2 and is rounded three times, so their difference is off by at most
// 2 (3u + 3u^2 + u^3) span^2. Using 7u also pays for the last subtraction and for rounding the
// bound. The second term covers underflow.
template <std::floating_point T>
T safe_epsilon(T span) {
  using Limits = std::numeric_limits<T>;
  constexpr T u = Limits::epsilon() / 2;
  return 7 * u * (span * span) + 4 * Limits::denorm_min();
}

}  // namespace seamfuzz
