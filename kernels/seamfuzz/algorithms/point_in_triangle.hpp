// Is p in the triangle a b c? Either winding will do.
#pragma once

#include <seamfuzz/concepts.hpp>

#include <algorithm>

namespace seamfuzz {

// p is outside when two of its turns against the edges are opposed. A flat triangle is its edges.
//
// Right whenever the kernel is.
template <SEAMFUZZ_TYPE(Kernel) K>
constexpr Location three_turns(const K& kernel, PointOf<K> p, PointOf<K> a, PointOf<K> b,
                               PointOf<K> c) {
  const Turn ab = kernel.orient(a, b, p);
  const Turn bc = kernel.orient(b, c, p);
  const Turn ca = kernel.orient(c, a, p);
  const auto any = [&](Turn turn) { return ab == turn || bc == turn || ca == turn; };
  if (any(Turn::left) && any(Turn::right)) return Location::outside;
  if (!any(Turn::collinear)) return Location::inside;
  if (any(Turn::left) || any(Turn::right)) return Location::boundary;

  // Three zero turns: the triangle is flat, and p is somewhere on its line.
  const PointOf<K> low{std::min({a.x, b.x, c.x}), std::min({a.y, b.y, c.y})};
  const PointOf<K> high{std::max({a.x, b.x, c.x}), std::max({a.y, b.y, c.y})};
  return in_box(p, low, high) ? Location::boundary : Location::outside;
}

// Writes p as a + u * (b - a) + v * (c - a), and accepts u >= 0, v >= 0 and u + v <= 1.
//
// Flawed by design: a flat triangle holds no point, not even its corners.
template <SEAMFUZZ_TYPE(NumberKernel) K>
constexpr bool barycentric(const K& kernel, PointOf<K> p, PointOf<K> a, PointOf<K> b,
                           PointOf<K> c) {
  using Number = typename K::Number;
  const Number zero{};
  const Number whole = cross(kernel, a, b, c);
  if (whole == zero) return false;
  const Number u = cross(kernel, a, p, c);
  const Number v = cross(kernel, a, b, p);
  if constexpr (DividingKernel<K>) {
    return zero <= u / whole && zero <= v / whole && u / whole + v / whole <= Number(1);
  } else {
    return zero < whole ? zero <= u && zero <= v && u + v <= whole
                        : u <= zero && v <= zero && whole <= u + v;
  }
}

}  // namespace seamfuzz
