#pragma once

#include <seamfuzz/algorithms/polynomial.hpp>

namespace seamfuzz {

struct IncircleFormula {
  static constexpr int degree = 4;
  static constexpr int terms = 12;
  static constexpr int roundings = 11;

  template <class A, class Rows>
  static constexpr auto value(const A& arithmetic, const Rows& rows) {
    const auto lifted = [](const auto& v) -> Point3<typename A::Number> {
      return {v.x, v.y, squared_length(v)};
    };
    const std::array all{lifted(rows[0]), lifted(rows[1]), lifted(rows[2])};
    return determinant(arithmetic, all[0], all[1], all[2]);
  }
};

// Positive if d is inside the circle through a, b and c, given that those run counter-clockwise.
// Zero if one circle or one line holds all four. It is the determinant of a, b and c less d, each
// with its squared length appended.
//
// Law, which an inexact kernel may break: a swap of any two points negates it.
//
// Requires finite coordinates.
template <SEAMFUZZ_TYPE(PolynomialKernel) K>
constexpr Sign incircle(const K& kernel, const PointOf<K>& a, const PointOf<K>& b,
                        const PointOf<K>& c, const PointOf<K>& d) {
  return determinant_sign<IncircleFormula>(kernel, d, a, b, c);
}

}  // namespace seamfuzz
