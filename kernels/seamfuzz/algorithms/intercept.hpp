// At what fraction t of the way from `from` to `to` does a shot first meet the wall ab?
#pragma once

#include <seamfuzz/algorithms/segments.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <type_traits>

namespace seamfuzz {

// The kernel's own number if it divides, else a double.
template <SEAMFUZZ_TYPE(NumberKernel) K>
using FractionOf = std::conditional_t<DividingKernel<K>, typename K::Number, double>;

// Requires that d is not zero.
template <SEAMFUZZ_TYPE(NumberKernel) K>
constexpr FractionOf<K> fraction(const typename K::Number& n, const typename K::Number& d) {
  if constexpr (DividingKernel<K>) {
    return n / d;
  } else {
    return ratio(n, d);
  }
}

// The swept test: four turns decide whether there is a hit, and only then is t computed. A shot
// along the wall meets its nearer end, or has t = 0 if it starts on it.
//
// Whether it hits is right whenever the kernel is.
template <SEAMFUZZ_TYPE(NumberKernel) K>
constexpr std::optional<FractionOf<K>> swept_intercept(const K& kernel, PointOf<K> from,
                                                       PointOf<K> to, PointOf<K> a, PointOf<K> b) {
  using Number = typename K::Number;
  using Fraction = FractionOf<K>;
  if (four_turns(kernel, from, to, a, b) == Contact::disjoint) return std::nullopt;
  const auto clamped = [](Fraction t) { return std::clamp(t, Fraction{}, Fraction(1)); };
  const auto r = difference<K>(to, from);
  const auto s = difference<K>(b, a);
  const Number denominator = kernel.cross(r, s);
  if (!(denominator == Number{})) {
    return clamped(fraction<K>(kernel.cross(difference<K>(a, from), s), denominator));
  }
  if (from == to || in_box(from, a, b)) return Fraction{};

  const auto size = [](const Number& n) { return n < Number{} ? Number{} - n : n; };
  const auto along = [&](PointOf<K> end) {
    const auto offset = difference<K>(end, from);
    return size(r.y) < size(r.x) ? fraction<K>(offset.x, r.x) : fraction<K>(offset.y, r.y);
  };
  return clamped(std::min(along(a), along(b)));
}

// The t of the parametric test.
//
// Flawed by design: a shot along the wall never meets it.
template <SEAMFUZZ_TYPE(NumberKernel) K>
constexpr std::optional<FractionOf<K>> parametric_intercept(const K& kernel, PointOf<K> from,
                                                            PointOf<K> to, PointOf<K> a,
                                                            PointOf<K> b) {
  if (!parametric(kernel, from, to, a, b)) return std::nullopt;
  const auto s = difference<K>(b, a);
  return fraction<K>(kernel.cross(difference<K>(a, from), s),
                     kernel.cross(difference<K>(to, from), s));
}

// Tests a bullet only where it stands at the end of its frame.
//
// Flawed by design: it jumps over any wall that it does not land on.
template <SEAMFUZZ_TYPE(NumberKernel) K>
constexpr std::optional<FractionOf<K>> per_frame(const K& kernel, PointOf<K> /*from*/,
                                                 PointOf<K> to, PointOf<K> a, PointOf<K> b) {
  if (kernel.orient(a, b, to) == Turn::collinear && in_box(to, a, b)) return FractionOf<K>(1);
  return std::nullopt;
}

template <class T>
struct Wall {
  Point<T> a;
  Point<T> b;
};

template <class Fraction>
struct Hit {
  std::size_t wall;
  Fraction t;
};

// The wall with the smallest t, and on a tie the earlier one. intercept(from, to, a, b) gives an
// optional t.
template <class T, class Intercept>
constexpr auto hitscan(Point<T> from, Point<T> to,
                       portable::ConstSpan<Wall<portable::type_identity_t<T>>> walls,
                       Intercept intercept) {
  std::optional<Hit<typename decltype(intercept(from, to, from, to))::value_type>> first;
  for (std::size_t i = 0; i < walls.size(); ++i) {
    const auto t = intercept(from, to, walls[i].a, walls[i].b);
    if (t && (!first || *t < first->t)) first = {i, *t};
  }
  return first;
}

}  // namespace seamfuzz
