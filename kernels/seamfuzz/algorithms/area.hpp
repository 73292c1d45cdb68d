#pragma once

#include <seamfuzz/concepts.hpp>

#include <cstddef>

namespace seamfuzz {

// The shoelace sum of x[i] * y[i+1] - x[i+1] * y[i]: twice the ring's area, and positive if it runs
// counter-clockwise. Halving is left to the caller, since integers would lose a bit.
//
// Its terms grow with the distance from the origin, so a small far ring cancels to noise in floats.
template <SEAMFUZZ_TYPE(NumberKernel) K>
constexpr typename K::Number shoelace(const K& kernel, PointsOf<K> ring) {
  using Number = typename K::Number;
  const auto vector_to = [](PointOf<K> p) { return Point<Number>{Number(p.x), Number(p.y)}; };
  Number sum{};
  for (std::size_t i = 0; i < ring.size(); ++i) {
    sum = sum + kernel.cross(vector_to(ring[i]), vector_to(ring.after(i)));
  }
  return sum;
}

}  // namespace seamfuzz
