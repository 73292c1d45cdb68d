// Is p inside a ring? Six methods, as they are taught.
#pragma once

#include <seamfuzz/concepts.hpp>

#include <cmath>
#include <cstddef>
#include <optional>

namespace seamfuzz {

// Counts the edges that straddle p.y and cross it to the right of p; odd is inside.
//
// Even-odd and half-open: of the faces that share a boundary point, exactly one claims it. Right
// whenever the kernel's numbers are.
template <SEAMFUZZ_TYPE(NumberKernel) K>
constexpr bool ray_casting(const K& /*kernel*/, PointOf<K> p, PointsOf<K> ring) {
  using Number = typename K::Number;
  bool inside = false;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const PointOf<K> a = ring[i];
    const PointOf<K> b = ring.after(i);
    // One end above the ray and the other not, so that a ray through a vertex counts it once.
    if ((a.y > p.y) == (b.y > p.y)) continue;
    const auto edge = difference<K>(b, a);
    const auto offset = difference<K>(p, a);
    if constexpr (DividingKernel<K>) {
      inside ^= Number(p.x) < Number(a.x) + offset.y * edge.x / edge.y;
    } else {
      inside ^=
          a.y < b.y ? offset.x * edge.y < offset.y * edge.x : offset.y * edge.x < offset.x * edge.y;
    }
  }
  return inside;
}

// How often the ring runs counter-clockwise round p, or nothing if p is on it. Turns decide which
// edges cross the ray to the right of p.
template <SEAMFUZZ_TYPE(Kernel) K>
constexpr std::optional<std::ptrdiff_t> signed_crossings(const K& kernel, PointOf<K> p,
                                                         PointsOf<K> ring) {
  std::ptrdiff_t crossings = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const PointOf<K> a = ring[i];
    const PointOf<K> b = ring.after(i);
    const bool straddles = (a.y > p.y) != (b.y > p.y);
    if (!straddles && !in_box(p, a, b)) continue;
    const Turn turn = kernel.orient(a, b, p);
    if (turn == Turn::collinear && in_box(p, a, b)) return std::nullopt;
    if (straddles && turn == (a.y < b.y ? Turn::left : Turn::right)) {
      crossings += static_cast<int>(turn);
    }
  }
  return crossings;
}

// Sums signed crossings, decided by turns. Non-zero is inside, and a flat ring is its edges.
//
// Right whenever the kernel is.
template <SEAMFUZZ_TYPE(Kernel) K>
constexpr Location winding(const K& kernel, PointOf<K> p, PointsOf<K> ring) {
  const std::optional<std::ptrdiff_t> crossings = signed_crossings(kernel, p, ring);
  if (!crossings) return Location::boundary;
  return *crossings != 0 ? Location::inside : Location::outside;
}

// The same crossings, but odd is inside. It differs from `winding` only where the ring runs round p
// more than once.
//
// Right whenever the kernel is.
template <SEAMFUZZ_TYPE(Kernel) K>
constexpr Location even_odd(const K& kernel, PointOf<K> p, PointsOf<K> ring) {
  const std::optional<std::ptrdiff_t> crossings = signed_crossings(kernel, p, ring);
  if (!crossings) return Location::boundary;
  return *crossings % 2 != 0 ? Location::inside : Location::outside;
}

// The angles that the edges subtend add up to a full turn or to nothing. Non-zero is inside.
//
// Flawed by design: an edge that p lies on subtends half a turn, in no direction.
template <SEAMFUZZ_TYPE(FloatingKernel) K>
bool angle_sum(const K& kernel, PointOf<K> p, PointsOf<K> ring) {
  using Number = typename K::Number;
  Number sum = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const auto u = difference<K>(ring[i], p);
    const auto v = difference<K>(ring.after(i), p);
    sum += std::atan2(kernel.cross(u, v), u.x * v.x + u.y * v.y);
  }
  return std::abs(sum) > portable::pi_v<Number>;
}

// For a clockwise ring: leaves at the first edge whose normalised direction has p on its left.
//
// Flawed by design: it is often taught as a general test, but holds for convex rings only. A
// zero-length edge divides by zero, and the NaN then rejects nothing.
template <SEAMFUZZ_TYPE(FloatingKernel) K>
bool half_plane(const K& kernel, PointOf<K> p, PointsOf<K> ring) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const auto edge = difference<K>(ring.after(i), ring[i]);
    const auto length = std::sqrt(edge.x * edge.x + edge.y * edge.y);
    if (kernel.cross({edge.x / length, edge.y / length}, difference<K>(p, ring[i])) > 0) {
      return false;
    }
  }
  return true;
}

// What a map with one pixel per square unit says about p. A pixel takes the colour of the region
// that holds its centre; a game paints the whole map once, and this paints the one pixel it reads.
//
// Flawed by design: wrong by up to half the diagonal of a pixel.
template <SEAMFUZZ_TYPE(FloatingKernel) K>
bool colour_map(const K& kernel, PointOf<K> p, PointsOf<K> ring) {
  constexpr typename K::Coordinate half = 0.5;
  return ray_casting(kernel, {std::floor(p.x) + half, std::floor(p.y) + half}, ring);
}

}  // namespace seamfuzz
