// The sign of a polynomial in the coordinates, written once for every arithmetic.
#pragma once

#include <seamfuzz/concepts.hpp>

#include <array>

namespace seamfuzz {
namespace concepts_detail {

template <class K>
using MaxDegree = decltype(K::max_degree);

}  // namespace concepts_detail

// A kernel that can evaluate a polynomial: in its own numbers, or with a sign_of(polynomial) that
// chooses among several.
template <class K>
SEAMFUZZ_CONCEPT PolynomialKernel =
    NumberKernel<K> || portable::is_valid<concepts_detail::MaxDegree, K>;

// polynomial(arithmetic) takes a kernel such as Textbook and gives its Number, using + - * and
// cross alone. NaN is neither negative nor positive.
template <SEAMFUZZ_TYPE(PolynomialKernel) K, class Polynomial>
constexpr Sign polynomial_sign(const K& kernel, Polynomial polynomial) {
  if constexpr (NumberKernel<K>) {
    return static_cast<Sign>(turn_of(polynomial(kernel)));
  } else {
    return kernel.sign_of(polynomial);
  }
}

// The sign of Formula::value(arithmetic, rows), whose rows are the points less the pivot.
// adaptive/determinant.hpp says what else a Formula gives.
template <class Formula, SEAMFUZZ_TYPE(PolynomialKernel) K, class P, class... Ps>
constexpr Sign determinant_sign(const K& kernel, const P& pivot, const Ps&... points) {
  if constexpr (NumberKernel<K>) {
    using N = typename K::Number;
    const auto minus = [](auto x, auto y) { return N(x) - N(y); };
    const std::array rows{combine(points, pivot, minus)...};
    return static_cast<Sign>(turn_of(Formula::value(kernel, rows)));
  } else {
    return kernel.template sign_of_determinant<Formula>(pivot, points...);
  }
}

// The determinant of three rows, expanded along z.
template <class K, class Row = Point3<typename K::Number>>
constexpr typename K::Number determinant(const K& kernel, const Row& u, const Row& v,
                                         const Row& w) {
  const auto minor_of = [&](const Row& p, const Row& q) {
    return kernel.cross({p.x, p.y}, {q.x, q.y});
  };
  return u.z * minor_of(v, w) + v.z * minor_of(w, u) + w.z * minor_of(u, v);
}

}  // namespace seamfuzz
