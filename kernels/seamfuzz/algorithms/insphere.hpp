#pragma once

#include <seamfuzz/algorithms/polynomial.hpp>

namespace seamfuzz {

struct InsphereFormula {
  static constexpr int degree = 5;
  static constexpr int terms = 72;
  static constexpr int roundings = 16;

  template <class A, class Rows>
  static constexpr auto value(const A& arithmetic, const Rows& rows) {
    const auto minor_of = [&](const auto& p, const auto& q) {
      return arithmetic.cross({p.x, p.y}, {q.x, q.y});
    };
    const auto& [a, b, c, d] = rows;
    const auto ab = minor_of(a, b);
    const auto ac = minor_of(a, c);
    const auto ad = minor_of(a, d);
    const auto bc = minor_of(b, c);
    const auto bd = minor_of(b, d);
    const auto cd = minor_of(c, d);
    const auto bcd = b.z * cd - c.z * bd + d.z * bc;
    const auto acd = a.z * cd - c.z * ad + d.z * ac;
    const auto abd = a.z * bd - b.z * ad + d.z * ab;
    const auto abc = a.z * bc - b.z * ac + c.z * ab;
    return (squared_length(a) * bcd - squared_length(b) * acd) +
           (squared_length(c) * abd - squared_length(d) * abc);
  }
};

// Positive if e is inside the sphere through a, b, c and d, given that their orient3d is positive.
// Zero if one sphere or one plane holds all five. It is minus the determinant of a, b, c and d less
// e, each with its squared length appended.
//
// Law, which an inexact kernel may break: a swap of any two points negates it.
//
// Requires finite coordinates.
template <SEAMFUZZ_TYPE(PolynomialKernel) K>
constexpr Sign insphere(const K& kernel, const Point3Of<K>& a, const Point3Of<K>& b,
                        const Point3Of<K>& c, const Point3Of<K>& d, const Point3Of<K>& e) {
  return determinant_sign<InsphereFormula>(kernel, e, a, b, c, d);
}

}  // namespace seamfuzz
