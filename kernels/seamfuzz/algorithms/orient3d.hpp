#pragma once

#include <seamfuzz/algorithms/polynomial.hpp>

namespace seamfuzz {

struct Orient3dFormula {
  static constexpr int degree = 3;
  static constexpr int terms = 6;
  static constexpr int roundings = 8;

  template <class A, class Rows>
  static constexpr auto value(const A& arithmetic, const Rows& rows) {
    return determinant(arithmetic, rows[0], rows[1], rows[2]);
  }
};

// The sign of ((b - a) x (c - a)) . (d - a): positive if a, b and c run counter-clockwise as seen
// from d. That is CGAL's sign, and the opposite of Shewchuk's. Zero if one plane holds all four.
//
// Law, which an inexact kernel may break: a swap of any two points negates it.
//
// Requires finite coordinates.
template <SEAMFUZZ_TYPE(PolynomialKernel) K>
constexpr Sign orient3d(const K& kernel, const Point3Of<K>& a, const Point3Of<K>& b,
                        const Point3Of<K>& c, const Point3Of<K>& d) {
  return determinant_sign<Orient3dFormula>(kernel, a, b, c, d);
}

}  // namespace seamfuzz
