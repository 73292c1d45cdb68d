// The arithmetic that faults are made of. Nothing here has undefined behaviour: integers wrap
// through unsigned types.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "bench/faults/exact/geometry.hpp"

namespace seamfuzz::planted {

// An integer coordinate as the kernel was given it.
inline std::int64_t whole(double x) { return static_cast<std::int64_t>(x); }
inline Point<std::int64_t> whole(P p) { return {whole(p.x), whole(p.y)}; }

// The bits of a 16.16 coordinate.
inline std::int64_t raw(double x) { return whole(x * 65536); }
inline Point<std::int64_t> raw(P p) { return {raw(p.x), raw(p.y)}; }

template <class Number>
Point<Number> rounded(P p) {
  return {static_cast<Number>(p.x), static_cast<Number>(p.y)};
}

// The two products of (b - a) x (d - c), with every step rounded to Number.
template <class Number>
struct Products {
  Products(P a, P b, P c, P d)
      : left(minus(b.x, a.x) * minus(d.y, c.y)), right(minus(b.y, a.y) * minus(d.x, c.x)) {}
  Products(P a, P b, P c) : Products(a, b, a, c) {}

  Number cross() const { return left - right; }
  Number size() const { return std::abs(left) + std::abs(right); }

  Number left;
  Number right;

 private:
  static Number minus(double x, double y) {
    return static_cast<Number>(x) - static_cast<Number>(y);
  }
};

template <class Number>
Turn rounded_turn(P a, P b, P c) {
  return turn_of(Products<Number>(a, b, c).cross());
}

// (b - a) x (d - c) modulo 2^64.
inline std::int64_t wrapped_cross(Point<std::int64_t> a, Point<std::int64_t> b,
                                  Point<std::int64_t> c, Point<std::int64_t> d) {
  const auto bits = [](std::int64_t n) { return static_cast<std::uint64_t>(n); };
  return static_cast<std::int64_t>(bits(b.x - a.x) * bits(d.y - c.y) -
                                   bits(b.y - a.y) * bits(d.x - c.x));
}

// cross(a, b, c) modulo 2^64, for whole coordinates.
inline std::int64_t wrapped_cross(P a, P b, P c) {
  return wrapped_cross(whole(a), whole(b), whole(a), whole(c));
}

// The larger of the distances along the two axes.
inline double distance(P a, P b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

// The largest magnitude of any coordinate.
template <class... Rest>
double reach(P first, Rest... rest) {
  return std::max({distance(first, {0, 0}), distance(rest, {0, 0})...});
}

}  // namespace seamfuzz::planted
