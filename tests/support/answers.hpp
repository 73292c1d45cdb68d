// Right answers for tests' kernels to start from, before each breaks them in its own way.
#pragma once

#include "oracle/depth.hpp"

namespace seamfuzz::test {

inline int sign_of(oracle::P a, oracle::P b, oracle::P c) {
  return static_cast<int>(oracle::orient(a, b, c));
}

inline bool meet(oracle::P a, oracle::P b, oracle::P c, oracle::P d) {
  return oracle::segments(a, b, c, d) != Contact::disjoint;
}

// Exact, and half-open: p counts as moved a hair to the right, and a far smaller hair up.
inline bool holds_half_open(oracle::P p, oracle::Ring ring) {
  bool inside = false;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const oracle::P a = ring[i];
    const oracle::P b = ring.after(i);
    if ((a.y > p.y) != (b.y > p.y) && sign_of(a, b, p) == (b.y > a.y ? 1 : -1)) inside = !inside;
  }
  return inside;
}

}  // namespace seamfuzz::test
