// Do the segments ab and cd meet? Three methods, as they are taught.
#pragma once

#include <seamfuzz/concepts.hpp>

namespace seamfuzz {

// The segments cross when each has the other's ends on opposite sides. A zero turn whose point lies
// in the other segment's box is a contact. A segment of zero length is a point.
//
// Right whenever the kernel is.
template <SEAMFUZZ_TYPE(Kernel) K>
constexpr Contact four_turns(const K& kernel, PointOf<K> a, PointOf<K> b, PointOf<K> c,
                             PointOf<K> d) {
  const Turn abc = kernel.orient(a, b, c);
  const Turn abd = kernel.orient(a, b, d);
  const Turn cda = kernel.orient(c, d, a);
  const Turn cdb = kernel.orient(c, d, b);
  const auto opposed = [](Turn s, Turn t) { return s != Turn::collinear && s == opposite(t); };
  if (opposed(abc, abd) && opposed(cda, cdb)) return Contact::cross;

  Contact contact = Contact::disjoint;
  PointOf<K> shared{};
  const auto test = [&](Turn turn, PointOf<K> end, PointOf<K> from, PointOf<K> to) {
    if (turn != Turn::collinear || !in_box(end, from, to)) return;
    if (contact == Contact::disjoint) {
      contact = Contact::touch;
      shared = end;
    } else if (end != shared) {
      contact = Contact::overlap;
    }
  };
  test(abc, c, a, b);
  test(abd, d, a, b);
  test(cda, a, c, d);
  test(cdb, b, c, d);
  return contact;
}

// The short form, d1 * d2 < 0 && d3 * d4 < 0.
//
// Flawed by design: it misses every contact, and its products can overflow or underflow.
template <SEAMFUZZ_TYPE(NumberKernel) K>
constexpr bool sign_product(const K& kernel, PointOf<K> a, PointOf<K> b, PointOf<K> c,
                            PointOf<K> d) {
  const typename K::Number zero{};
  return cross(kernel, a, b, c) * cross(kernel, a, b, d) < zero &&
         cross(kernel, c, d, a) * cross(kernel, c, d, b) < zero;
}

// Solves a + t * r = c + u * s, with r = b - a and s = d - c. A hit has t and u in [0, 1].
//
// Flawed by design: parallel segments never meet, even when they overlap.
template <SEAMFUZZ_TYPE(NumberKernel) K>
constexpr bool parametric(const K& kernel, PointOf<K> a, PointOf<K> b, PointOf<K> c, PointOf<K> d) {
  const auto r = difference<K>(b, a);
  const auto s = difference<K>(d, c);
  const auto offset = difference<K>(c, a);
  const auto denominator = kernel.cross(r, s);
  if (denominator == typename K::Number{}) return false;
  return in_unit_interval<K>(kernel.cross(offset, s), denominator) &&
         in_unit_interval<K>(kernel.cross(offset, r), denominator);
}

}  // namespace seamfuzz
