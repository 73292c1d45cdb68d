// Arithmetic in about 100 bits. u is 2^-53.
#pragma once

#include <seamfuzz/kernels/adaptive/error_free.hpp>
#include <seamfuzz/values.hpp>

#include <cmath>

namespace seamfuzz::adaptive {

// head + tail. Let P be a result's terms added up in magnitude. After k roundings |tail| <= 2k u P,
// and an operation adds an error below (2k + 3)^2 u^2 P, so that sixteen of them stay below 2^-93
// P. No head is a bare product, so fusing changes no head.
struct TwoDoubles {
  double head;
  double tail;

  static TwoDoubles difference(double x, double y) {
    const double rounded = x - y;
    const double y_taken = x - rounded;
    return {rounded, (x - (rounded + y_taken)) + (y_taken - y)};
  }

  friend TwoDoubles operator-(TwoDoubles a, TwoDoubles b) {
    const TwoDoubles heads = difference(a.head, b.head);
    return {heads.head, heads.tail + (a.tail - b.tail)};
  }
  friend TwoDoubles operator+(TwoDoubles a, TwoDoubles b) {
    return a - TwoDoubles{-b.head, -b.tail};
  }
  friend TwoDoubles operator*(TwoDoubles a, TwoDoubles b) {
    const double lower = a.head * b.tail + a.tail * b.head;
    if constexpr (has_fma) {
      const double upper = std::fma(a.head, b.head, lower);
      return {upper, std::fma(a.head, b.head, -upper) + lower};
    } else {
      const Pair heads = exact_product(Lanes{a.head, a.head}, Lanes{b.head, b.head});
      return {heads.head[0], heads.tail[0] + lower};
    }
  }
};

struct InTwoDoubles {
  using Number = TwoDoubles;

  // Where products must be split, two are split at once.
  static TwoDoubles cross(Point<TwoDoubles> u, Point<TwoDoubles> v) {
    if constexpr (has_fma) return u.x * v.y - u.y * v.x;
    const Lanes left{u.x.head, u.y.head};
    const Lanes right{v.y.head, v.x.head};
    const Pair heads = exact_product(left, right);
    const Lanes tails =
        heads.tail + (left * Lanes{v.y.tail, v.x.tail} + Lanes{u.x.tail, u.y.tail} * right);
    return TwoDoubles{heads.head[0], tails[0]} - TwoDoubles{heads.head[1], tails[1]};
  }
};

}  // namespace seamfuzz::adaptive
