// Exact signs at about the price of the textbook formula: a filter, then exact stages.
#pragma once

#include <seamfuzz/concepts.hpp>
#include <seamfuzz/kernels/adaptive/bounded.hpp>
#include <seamfuzz/kernels/adaptive/determinant.hpp>
#include <seamfuzz/kernels/adaptive/exact_area.hpp>
#include <seamfuzz/kernels/adaptive/stages.hpp>
#include <seamfuzz/kernels/adaptive/wide.hpp>
#include <seamfuzz/kernels/textbook.hpp>

#include <algorithm>
#include <array>
#include <cstdint>

namespace seamfuzz {
namespace adaptive {

template <class T>
SEAMFUZZ_CONCEPT Coordinate = portable::same_as<T, float> || portable::same_as<T, double> ||
                              portable::same_as<T, Q16> ||
                              (portable::signed_integral<T> && sizeof(T) <= sizeof(std::int64_t));

// Whether lanes_of(p) is sure to be exact.
template <class T>
constexpr bool fits_doubles(Point<T> p) {
  if constexpr (portable::integral<T> && sizeof(T) > sizeof(std::int32_t)) {
    constexpr T most = T{1} << 53;
    return -most <= p.x && p.x <= most && -most <= p.y && p.y <= most;
  } else {
    return true;
  }
}

// The later stages stay out of line, so that a call of orient inlines only the filter.
template <class T>
[[gnu::noinline]] Turn exact_turn(Point<T> a, Point<T> b, Point<T> c) {
  const std::array<Point<T>, 3> triangle{a, b, c};
  return exact_area_sign<T>(triangle);
}

[[gnu::noinline, gnu::flatten]] inline Turn closest_turn(Lanes a, Lanes b, Lanes c) {
  const Estimate products = try_exact_products(edges_of(a, b, c));
  if (products.is_sure) return products.turn();
  const Point<double> p{a[0], a[1]};
  const Point<double> q{b[0], b[1]};
  const Point<double> r{c[0], c[1]};
  return is_plainly_collinear(p, q, r) ? Turn::collinear : exact_turn(p, q, r);
}

[[gnu::noinline, gnu::flatten]] inline Turn close_turn(Lanes a, Lanes b, Lanes c) {
  const Edges edges = edges_of(a, b, c);
  if (const Estimate grid = try_grid(edges); grid.is_sure) return grid.turn();
  if (const Estimate corrected = try_corrected(edges); corrected.is_sure) return corrected.side();
  return closest_turn(a, b, c);
}

}  // namespace adaptive

// Right for every finite input of every type, whether or not the compiler fuses multiply-add. It
// needs only the standard library and never allocates.
//
// Requires the default rounding mode. Under flush-to-zero it also requires that no float is
// subnormal, and that no double but zero is below 2^-459. Doubles from there up are multiples of
// 2^-511, so no difference, product or rounding error of theirs is subnormal.
template <SEAMFUZZ_TYPE(adaptive::Coordinate) T = double>
struct Adaptive {
  static_assert(adaptive::Coordinate<T>);
  using Coordinate = T;

  Turn orient(Point<T> a, Point<T> b, Point<T> c) const {
    using namespace adaptive;
    if (!fits_doubles(a) || !fits_doubles(b) || !fits_doubles(c)) {
      return exact_turn(a, b, c);
    }
    const Lanes p = lanes_of(a);
    const Lanes q = lanes_of(b);
    const Lanes r = lanes_of(c);
    if (const Estimate filter = try_filter(p, q, r); SEAMFUZZ_LIKELY(filter.is_sure)) {
      return filter.side();
    }
    return close_turn(p, q, r);
  }

  // The sign of the ring's area: left is counter-clockwise, and collinear is zero, as it is for
  // fewer than 3 points.
  Turn area_sign(Points<T> ring) const {
    if (ring.size() < 3) return Turn::collinear;
    if (ring.size() == 3) return orient(ring[0], ring[1], ring[2]);
    if (std::all_of(ring.begin(), ring.end(), adaptive::fits_doubles<T>)) {
      const adaptive::Estimate filter = adaptive::try_area_filter(ring);
      if (filter.is_sure) return filter.side();
    }
    return adaptive::exact_area_sign(ring);
  }

  // The sign of any polynomial up to this degree.
  static constexpr int max_degree = adaptive::Wide::max_degree;
  template <class Polynomial>
  Sign sign_of(Polynomial polynomial) const {
    const adaptive::Bounded filter = polynomial(Textbook<T, adaptive::Bounded>{});
    if (filter.has_sure_sign()) return filter.value > 0 ? Sign::positive : Sign::negative;
    return polynomial(Textbook<T, adaptive::Wide>{}).sign();
  }

  // The same for the determinants in algorithms/, several times as fast.
  template <class Formula, class P, class... Ps>
  Sign sign_of_determinant(const P& pivot, const Ps&... points) const {
    return adaptive::staged_sign<Formula>(pivot, points...);
  }
};

}  // namespace seamfuzz
