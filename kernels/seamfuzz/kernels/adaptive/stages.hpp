// The floating-point stages of the adaptive kernel. All require finite coordinates.
//
// In the proofs u is 2^-53, L and R are the products (b.x - a.x) * (c.y - a.y) and
// (b.y - a.y) * (c.x - a.x) of the rounded differences, and S is |L| + |R|. Fusing only leaves out
// roundings, so each bound holds with it too.
#pragma once

#include <seamfuzz/kernels/adaptive/error_free.hpp>
#include <seamfuzz/kernels/portable.hpp>
#include <seamfuzz/values.hpp>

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
  Turn side() const {
    return static_cast<Turn>((portable::bit_cast<std::int64_t>(cross) >> 63) | 1);
  }
};

inline bool is_finite(double x) { return std::abs(x) <= std::numeric_limits<double>::max(); }

// Requires coordinates that are exact as doubles.
template <class T>
Lanes lanes_of(Point<T> p) {
  return Lanes{static_cast<double>(p.x), static_cast<double>(p.y)};
}

// The textbook formula, trusted where it is well clear of zero.
inline Estimate try_filter(Lanes a, Lanes b, Lanes c) {
  const Lanes products = (b - a) * swapped(c - a);
  const double left = products[0];
  const double right = products[1];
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

// The differences without error, laid out so that first.head * second.head has the lanes L and R.
struct Edges {
  Pair first;
  Pair second;
};

inline Edges edges_of(Lanes a, Lanes b, Lanes c) {
  const Pair ac = exact_difference(c, a);
  return {exact_difference(b, a), {swapped(ac.head), swapped(ac.tail)}};
}

// The textbook formula where nothing rounds, as on a grid up to 2^26 cells wide: if the differences
// are exact and have at most 26 significant bits, their products are exact.
inline Estimate try_grid(const Edges& edges) {
  const auto& [first, second] = edges;
  // One difference is enough to turn away most points that are on no grid.
  if ((bits_of(first.head)[0] & last_27_bits) != 0) return {};
  // A head must come back unchanged from adding and subtracting 2^-400 and being cut to 26 bits.
  // It is then also a multiple of 2^-453, so a product of two is zero or above `tiny`.
  const auto losses = [](Pair p) {
    constexpr Lanes shift{0x1p-400, 0x1p-400};
    return bits_of(p.tail) | (bits_of(p.head) ^ (bits_of(p.head + shift - shift) & leading_26));
  };
  if (merged(losses(first) | losses(second)) != 0) return {};
  const Lanes products = first.head * second.head;
  const double cross = products[0] - products[1];
  return {cross, is_finite(cross)};
}

// The formula with its first-order rounding errors put back, which about doubles its precision.
inline Estimate try_corrected(const Edges& edges) {
  const auto& [first, second] = edges;
  const Lanes products = first.head * second.head;
  const Lanes correction = first.head * second.tail + first.tail * second.head;
  const double cross =
      product_difference(first.head, second.head) + (correction[0] - correction[1]);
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
  const double bound = factor * std::abs(products[0] + products[1]) + tiny;
  return {cross, std::abs(cross) > bound && is_finite(cross)};
}

// If no difference was rounded, the true value is L - R. Rounding keeps order, so the products
// compare as their heads do, and on a tie as their tails do.
inline Estimate try_exact_products(const Edges& edges) {
  const auto& [first, second] = edges;
  if (merged(bits_of(first.tail) | bits_of(second.tail)) != 0) return {};
  const auto [head, tail] = exact_product(first.head, second.head);
  const auto is_exact = [](double product) {
    return std::abs(product) >= tiny && is_finite(product);
  };
  if (!is_exact(head[0]) || !is_exact(head[1])) return {};
  if (head[0] != head[1]) return {head[0] > head[1] ? 1.0 : -1.0, true};
  return {tail[0] - tail[1], true};
}

// Two points are equal, or all three are on a parallel to an axis.
inline bool is_plainly_collinear(Point<double> a, Point<double> b, Point<double> c) {
  return ((a.x == b.x || a.y == c.y) && (a.y == b.y || a.x == c.x)) || b == c;
}

// The sign of a ring's area, as a fan of triangles from its first point, trusted where it is well
// clear of zero. Requires at least 3 points, whose coordinates are exact as doubles.
template <class T>
Estimate try_area_filter(Points<T> ring) {
  const Lanes hub = lanes_of(ring[0]);
  double sum = 0;
  double size = 0;
  Lanes from = lanes_of(ring[1]) - hub;
  for (std::size_t i = 2; i < ring.size(); ++i) {
    const Lanes to = lanes_of(ring[i]) - hub;
    const Lanes products = from * swapped(to);
    sum += products[0] - products[1];
    size += std::abs(products[0]) + std::abs(products[1]);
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
