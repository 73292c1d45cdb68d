// The textbook formula as compilers build it by default on ARM, or with -march=native.
#pragma once

#include <seamfuzz/concepts.hpp>

#include <cmath>

namespace seamfuzz {

// The first product is fused into the subtraction, so only the second is rounded. The two no
// longer cancel when they are equal, and orient(a, b, b) is seldom collinear.
template <SEAMFUZZ_TYPE(std::floating_point) T>
struct Fused {
  static_assert(std::is_floating_point_v<T>);
  using Coordinate = T;
  using Number = T;

  T cross(Point<T> u, Point<T> v) const { return std::fma(u.x, v.y, -(u.y * v.x)); }

  Turn orient(Point<T> a, Point<T> b, Point<T> c) const {
    return turn_of(seamfuzz::cross(*this, a, b, c));
  }
};

}  // namespace seamfuzz
