// The shoelace sum without error, rounded once.
#pragma once

#include <seamfuzz/algorithms/area.hpp>
#include <seamfuzz/kernels/adaptive.hpp>
#include <seamfuzz/kernels/adaptive/quotient.hpp>

#include <algorithm>
#include <cstdint>

namespace seamfuzz {

// Twice the ring's area as the nearest double, positive if it runs counter-clockwise. The sign is
// exact: a value too small for a double gives the least subnormal, and one too large gives
// infinity. Fewer than 3 points give zero.
//
// Laws:
//   rotate   the first point does not matter
//   reverse  reversing the ring negates the result
//
// Requires finite coordinates.
template <SEAMFUZZ_TYPE(adaptive::Coordinate) T>
double exact_twice_area(Points<T> ring) {
  static_assert(adaptive::Coordinate<T>);
  const adaptive::Wide sum = shoelace(Textbook<T, adaptive::Wide>{}, ring);
  if (sum.sign() == Sign::zero) return 0;
  // Compared as bits, since denormals-are-zero makes all subnormals equal.
  const auto bits =
      portable::bit_cast<std::uint64_t>(adaptive::nearest_quotient_size(sum, adaptive::Wide(1)));
  const auto size = portable::bit_cast<double>(std::max<std::uint64_t>(bits, 1));
  return sum.sign() == Sign::negative ? -size : size;
}

}  // namespace seamfuzz
