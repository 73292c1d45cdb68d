// Is p on the segment ab?
#pragma once

#include <seamfuzz/concepts.hpp>

namespace seamfuzz {

// Inside is strictly between the ends, which are the boundary.
//
// Right whenever the kernel is.
template <SEAMFUZZ_TYPE(Kernel) K>
constexpr Location one_turn(const K& kernel, PointOf<K> p, PointOf<K> a, PointOf<K> b) {
  if (p == a || p == b) return Location::boundary;
  return in_box(p, a, b) && kernel.orient(a, b, p) == Turn::collinear ? Location::inside
                                                                      : Location::outside;
}

}  // namespace seamfuzz
