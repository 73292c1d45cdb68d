// Right answers for tests' kernels to start from, before each breaks them in its own way.
#pragma once

#include "oracle/depth.hpp"

namespace seamfuzz::test {

inline int sign_of(Point2d a, Point2d b, Point2d c) {
  return static_cast<int>(oracle::orient(a, b, c));
}

inline bool meet(Point2d a, Point2d b, Point2d c, Point2d d) {
  return oracle::segments(a, b, c, d) != Contact::disjoint;
}

// Exact, and half-open: p counts as moved a hair to the right, and a far smaller hair up.
inline bool holds_half_open(Point2d p, Points2d ring) {
  bool inside = false;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Point2d a = ring[i];
    const Point2d b = ring.after(i);
    if ((a.y > p.y) != (b.y > p.y) && sign_of(a, b, p) == (b.y > a.y ? 1 : -1)) inside = !inside;
  }
  return inside;
}

}  // namespace seamfuzz::test
