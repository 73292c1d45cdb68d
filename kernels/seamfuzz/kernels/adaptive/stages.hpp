// The floating-point stages of the adaptive kernel. All require finite coordinates.
//
// In the proofs u is 2^-53, L and R are the products (b.x - a.x) * (c.y - a.y) and
// (b.y - a.y) * (c.x - a.x) of the rounded differences, and S is |L| + |R|. Fusing only leaves out
// roundings, so each bound holds with it too.
#pragma once

#include <seamfuzz/kernels/adaptive/error_free.hpp>
#include <seamfuzz/values.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace seamfuzz::adaptive {

inline constexpr double unit_roundoff = 0x1p-53;

// If a stage is sure, `cross` has the true sign. If not, it means nothing.
struct Estimate {
  double cross = 0;
  bool is_sure = false;

  // Both compile without a branch, since the sign is as hard to predict as the input. The second
  // is quicker, and is for the stages that are never sure of a zero.
  Turn turn() const { return static_cast<Turn>(int{cross > 0} - int{cross < 0}); }
  Turn side() const { return static_cast<Turn>((std::bit_cast<std::int64_t>(cross) >> 63) | 1); }
};

inline bool is_finite(double x) { return std::abs(x) <= std::numeric_limits<double>::max(); }

// The textbook formula, trusted where it is well clear of zero.
inline Estimate try_filter(Point<double> a, Point<double> b, Point<double> c) {
  const double left = (b.x - a.x) * (c.y - a.y);
  const double right = (b.y - a.y) * (c.x - a.x);
  const double cross = left - right;
  // Rounding keeps the sign of each product, so if theirs are opposed, `cross` has the true one.
  // Otherwise |left + right| is S. Each product has been rounded three times, so left - right is
  // off by at most (3u + O(u^2)) * S, and any factor from 4u up also pays for rounding the bound.
  // This one is far larger, so that points rounded onto a line nearly all go on to the next stage:
  // a mispredicted branch costs more than that stage does.
  //
  // `tiny` covers underflow. If a difference overflows, or one of two products of like sign, the
  // bound is not finite and the test fails.
  constexpr double factor = 4096 * unit_roundoff;
  return {cross, std::abs(cross) > factor * std::abs(left + right) + tiny};
}

// b - a and c - a, without error.
struct Edges {
  Pair bx, by, cx, cy;

  bool has_tails() const {
    return std::abs(bx.tail) + std::abs(by.tail) + (std::abs(cx.tail) + std::abs(cy.tail)) != 0;
  }
};

inline Edges edges_of(Point<double> a, Point<double> b, Point<double> c) {
  return {exact_difference(b.x, a.x), exact_difference(b.y, a.y), exact_difference(c.x, a.x),
          exact_difference(c.y, a.y)};
}

// The textbook formula where nothing rounds, as on a grid of up to 2^26 cells: if the differences
// are exact and have at most 26 significant bits, their products are exact.
inline Estimate try_grid(const Edges& edges) {
  const auto& [bx, by, cx, cy] = edges;
  const auto bits = [](Pair p) { return std::bit_cast<std::uint64_t>(p.head); };
  constexpr std::uint64_t last_27 = (std::uint64_t{1} << 27) - 1;
  if (((bits(bx) | bits(by) | bits(cx) | bits(cy)) & last_27) != 0) return {};
  // No product underflows if each difference is zero or above 2^-480, the root of `tiny`. A rank
  // orders doubles by size, except that zero wraps round to the top.
  const auto rank = [&](Pair p) { return 2 * bits(p) - 1; };
  const std::uint64_t least = std::min(std::min(rank(bx), rank(by)), std::min(rank(cx), rank(cy)));
  const double cross = bx.head * cy.head - by.head * cx.head;
  return {cross, least > rank({0x1p-480, 0}) && !edges.has_tails() && is_finite(cross)};
}

// The formula with its first-order rounding errors put back, which about doubles its precision.
inline Estimate try_corrected(const Edges& edges) {
  const auto& [bx, by, cx, cy] = edges;
  const double correction =
      (bx.head * cy.tail + bx.tail * cy.head) - (by.head * cx.tail + by.tail * cx.head);
  const double cross = product_difference(bx.head, cy.head, by.head, cx.head) + correction;
  // The true value D is L - R, plus the four terms of the correction, which total at most 2u * S,
  // plus two products of tails. To first order, the errors are:
  //   the products of tails, left out                       u^2 * S
  //   the correction, each term rounded three times         6u^2 * S
  //   product_difference, as |L - R| <= |D| + 2u * S        2u * |D| + 6u^2 * S
  // A sum without the sign of D is off by its own size plus |D|, so that size is at most 13u^2 * S.
  // Using 16 pays for the higher orders and for rounding the bound. As in the filter, |L + R| is S
  // unless the signs are opposed, and then |L - R| is S and dwarfs every error.
  //
  // `tiny` covers underflow. An overflow leaves `cross` or the bound not finite.
  constexpr double factor = 16 * unit_roundoff * unit_roundoff;
  const double bound = factor * std::abs(bx.head * cy.head + by.head * cx.head) + tiny;
  return {cross, std::abs(cross) > bound && is_finite(cross)};
}

// If no difference was rounded, the true value is L - R. Rounding keeps order, so the products
// compare as their heads do, and on a tie as their tails do.
inline Estimate try_exact_products(const Edges& edges) {
  if (edges.has_tails()) return {};
  const Pair left = exact_product(edges.bx.head, edges.cy.head);
  const Pair right = exact_product(edges.by.head, edges.cx.head);
  const auto is_exact = [](Pair p) { return std::abs(p.head) >= tiny && is_finite(p.head); };
  if (!is_exact(left) || !is_exact(right)) return {};
  if (left.head != right.head) return {left.head > right.head ? 1.0 : -1.0, true};
  return {left.tail - right.tail, true};
}

// Two points are equal, or all three are on a parallel to an axis.
inline bool is_plainly_collinear(Point<double> a, Point<double> b, Point<double> c) {
  return ((a.x == b.x || a.y == c.y) && (a.y == b.y || a.x == c.x)) || b == c;
}

// The sign of a ring's area, as a fan of triangles from its first point, trusted where it is well
// clear of zero. Requires at least 3 points, whose coordinates are exact as doubles.
template <class T>
Estimate try_area_filter(Points<T> ring) {
  const auto spoke = [&](std::size_t i) {
    return Point<double>{static_cast<double>(ring[i].x) - static_cast<double>(ring[0].x),
                         static_cast<double>(ring[i].y) - static_cast<double>(ring[0].y)};
  };
  double sum = 0;
  double size = 0;
  Point<double> from = spoke(1);
  for (std::size_t i = 2; i < ring.size(); ++i) {
    const Point<double> to = spoke(i);
    const double left = from.x * to.y;
    const double right = from.y * to.x;
    sum += left - right;
    size += std::abs(left) + std::abs(right);
    from = to;
  }
  // With n points, a product is rounded three times, once more against its partner, and in at most
  // n - 3 additions, so the sum is off by at most (n + 1)u * size, to first order. Using 2n * u
  // pays for the higher orders and for rounding the bound, for any n below 2^48.
  //
  // Each triangle gets its own `tiny` for underflow. On overflow the bound is not finite.
  const double bound = static_cast<double>(ring.size()) * (2 * unit_roundoff * size + tiny);
  return {sum, std::abs(sum) > bound && is_finite(sum)};
}

}  // namespace seamfuzz::adaptive
