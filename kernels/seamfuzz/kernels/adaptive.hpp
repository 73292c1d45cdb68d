// Exact signs at about the price of the textbook formula: a filter, then exact stages.
#pragma once

#include <seamfuzz/concepts.hpp>
#include <seamfuzz/kernels/adaptive/exact_area.hpp>
#include <seamfuzz/kernels/adaptive/stages.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>

namespace seamfuzz {
namespace adaptive {

template <class T>
concept Coordinate = std::same_as<T, float> || std::same_as<T, double> || std::same_as<T, Q16> ||
    (std::signed_integral<T> && sizeof(T) <= sizeof(std::int64_t));

// Whether to_doubles(p) is sure to be exact.
template <class T>
constexpr bool fits_doubles(Point<T> p) {
  if constexpr (std::integral<T> && sizeof(T) > sizeof(std::int32_t)) {
    constexpr T most = T{1} << 53;
    return -most <= p.x && p.x <= most && -most <= p.y && p.y <= most;
  } else {
    return true;
  }
}

template <class T>
constexpr Point<double> to_doubles(Point<T> p) {
  return {static_cast<double>(p.x), static_cast<double>(p.y)};
}

// This function and the next stay out of line, so that a call of orient inlines only the filter.
// They take plain numbers, which stay in registers where g++ would pass points through memory.
template <class T>
[[gnu::noinline]] Turn exact_turn(T ax, T ay, T bx, T by, T cx, T cy) {
  const std::array<Point<T>, 3> triangle{{{ax, ay}, {bx, by}, {cx, cy}}};
  return exact_area_sign<T>(triangle);
}

[[gnu::noinline, gnu::flatten]] inline Turn close_turn(double ax, double ay, double bx, double by,
                                                       double cx, double cy) {
  const Edges edges = edges_of({ax, ay}, {bx, by}, {cx, cy});
  if (const Estimate grid = try_grid(edges); grid.is_sure) return grid.turn();
  if (const Estimate corrected = try_corrected(edges); corrected.is_sure) return corrected.side();
  if (const Estimate products = try_exact_products(edges); products.is_sure) return products.turn();
  if (is_plainly_collinear({ax, ay}, {bx, by}, {cx, cy})) return Turn::collinear;
  return exact_turn(ax, ay, bx, by, cx, cy);
}

}  // namespace adaptive

// Right for every finite input of every type, whether or not the compiler fuses multiply-add. It
// needs only the standard library and never allocates.
//
// Requires the default rounding mode. Under flush-to-zero it also requires that no float is
// subnormal, and that no double but zero is below 2^-459. Doubles from there up are multiples of
// 2^-511, so every value that the stages form from them is a multiple of 2^-1022.
template <adaptive::Coordinate T = double>
struct Adaptive {
  using Coordinate = T;

  Turn orient(Point<T> a, Point<T> b, Point<T> c) const {
    using namespace adaptive;
    if (!fits_doubles(a) || !fits_doubles(b) || !fits_doubles(c)) {
      return exact_turn(a.x, a.y, b.x, b.y, c.x, c.y);
    }
    const Point<double> p = to_doubles(a);
    const Point<double> q = to_doubles(b);
    const Point<double> r = to_doubles(c);
    if (const Estimate filter = try_filter(p, q, r); filter.is_sure) [[likely]] {
      return filter.side();
    }
    return close_turn(p.x, p.y, q.x, q.y, r.x, r.y);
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
};

}  // namespace seamfuzz
