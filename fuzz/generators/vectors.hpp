// Rough arithmetic on points, for placing them. Results may round or overflow, so a generator
// snaps each one to its space, and no verdict rests on any of this.
#pragma once

#include <algorithm>
#include <cmath>

#include "fuzz/cases/case.hpp"

namespace seamfuzz::fuzz {

constexpr P operator+(P a, P b) { return {a.x + b.x, a.y + b.y}; }
constexpr P operator-(P a, P b) { return {a.x - b.x, a.y - b.y}; }
constexpr P operator*(P a, double k) { return {a.x * k, a.y * k}; }

// a turned and stretched by the complex number `by`.
constexpr P turned(P a, P by) { return {a.x * by.x - a.y * by.y, a.x * by.y + a.y * by.x}; }

// The larger of |x| and |y|.
inline double reach(P a) { return std::max(std::abs(a.x), std::abs(a.y)); }

// (b - a) / 2, which cannot overflow.
constexpr P half_step(P a, P b) { return b * 0.5 - a * 0.5; }

// The point a fraction t of the way from a to b.
inline P along(P a, P b, double t) {
  const P step = b - a;
  return std::isfinite(reach(step)) ? a + step * t : a * (1 - t) + b * t;
}

// A point of the unit circle, a share `turns` of the way round, without the maths library, whose
// last bit differs between machines. The pace is nearly even.
inline P on_circle(double turns) {
  const double quarters = 4 * (turns - std::floor(turns));
  const double t = quarters - std::floor(quarters);
  P p{(1 - t * t) / (1 + t * t), 2 * t / (1 + t * t)};
  for (int i = 0; i < static_cast<int>(quarters); ++i) p = {-p.y, p.x};
  return p;
}

}  // namespace seamfuzz::fuzz
