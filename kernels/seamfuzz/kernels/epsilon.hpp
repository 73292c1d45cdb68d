// The second remedy: a cross product near zero counts as collinear.
#pragma once

#include <seamfuzz/kernels/textbook.hpp>

#include <cmath>

namespace seamfuzz {

// Collinear when abs(cross) < epsilon, and for a zero cross product under any epsilon.
// Epsilon is an area, so it must follow the square of the coordinates: see bounds.hpp.
template <SEAMFUZZ_TYPE(std::floating_point) T>
struct Epsilon {
  static_assert(std::is_floating_point_v<T>);
  using Coordinate = T;

  T epsilon = 0;

  Turn orient(Point<T> a, Point<T> b, Point<T> c) const {
    const T value = cross(Textbook<T>{}, a, b, c);
    return std::abs(value) < epsilon ? Turn::collinear : turn_of(value);
  }
};

}  // namespace seamfuzz
