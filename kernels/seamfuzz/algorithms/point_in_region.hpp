// Is p inside polygons that may have holes? `rings` is any container of rings, each of which has
// data() and size().
#pragma once

#include <seamfuzz/algorithms/point_in_polygon.hpp>

namespace seamfuzz {

// Odd crossings over all the rings are inside, so their order and their winding do not matter.
//
// Right whenever the kernel is.
template <SEAMFUZZ_TYPE(Kernel) K, class Rings>
constexpr Location region_even_odd(const K& kernel, PointOf<K> p, const Rings& rings) {
  bool inside = false;
  for (const PointsOf<K> ring : rings) {
    const Location location = even_odd(kernel, p, ring);
    if (location == Location::boundary) return location;
    inside ^= location == Location::inside;
  }
  return inside ? Location::inside : Location::outside;
}

// The same by ray_casting: half-open, and right whenever the kernel's numbers are.
template <SEAMFUZZ_TYPE(NumberKernel) K, class Rings>
constexpr bool region_ray_casting(const K& kernel, PointOf<K> p, const Rings& rings) {
  bool inside = false;
  for (const PointsOf<K> ring : rings) inside ^= ray_casting(kernel, p, ring);
  return inside;
}

}  // namespace seamfuzz
