// The cross product as it is taught, over any arithmetic.
#pragma once

#include <seamfuzz/concepts.hpp>

namespace seamfuzz {

// (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x), each step done in N.
//
// With floating-point N, compile with -ffp-contract=off, as the CMake target does: otherwise the
// compiler may fuse one product, which is a different kernel (see fused.hpp).
template <class C, class N = C>
struct Textbook {
  using Coordinate = C;
  using Number = N;

  constexpr N cross(const Point<N>& u, const Point<N>& v) const { return u.x * v.y - u.y * v.x; }

  constexpr Turn orient(Point<C> a, Point<C> b, Point<C> c) const {
    return turn_of(seamfuzz::cross(*this, a, b, c));
  }
};

using Float = Textbook<float>;
using Double = Textbook<double>;

}  // namespace seamfuzz
