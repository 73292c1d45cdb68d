// DOOM's tests on one shot and one wall, bit for bit. The game asks them only about the walls in
// the 128-unit blocks that the shot passes. Everything is 16.16, so every machine computes the same
// bits and recorded demos replay. A point is in front of a line (on its right) or behind it, never
// on it.
#pragma once

#include <seamfuzz/algorithms/intercept.hpp>
#include <seamfuzz/kernels/fixed_point.hpp>

#include <optional>

namespace seamfuzz::doom {

inline constexpr Turn front = Turn::right;
inline constexpr Turn back = Turn::left;

// The tests, over coordinates C and numbers N that behave as Q16 and Fixed do.
template <class C, class N>
struct Model {
  static constexpr Point<N> step(Point<C> from, Point<C> to) {
    return difference<Textbook<C, N>>(to, from);
  }

  // An axis-aligned line is compared exactly, and a point on it goes with the lower coordinate.
  static constexpr std::optional<Turn> side_of_axis(Point<C> start, Point<N> line, Point<C> p) {
    const N zero{};
    if (line.x == zero) return (p.x <= start.x ? zero < line.y : line.y < zero) ? back : front;
    if (line.y == zero) return (p.y <= start.y ? line.x < zero : zero < line.x) ? back : front;
    return std::nullopt;
  }

  // The side of the wall ab that p is on. The wall's direction loses its fraction, both products
  // are floored to whole square units, and a tie is "back". So a wrong side reaches up to 1/length
  // from the wall. Requires whole-number a and b.
  static constexpr Turn wall_side(Point<C> a, Point<C> b, Point<C> p) {
    const Point<N> wall = step(a, b);
    if (const std::optional<Turn> side = side_of_axis(a, wall, p)) return *side;
    const Point<N> offset = step(a, p);
    return offset.y * (wall.x >> 16) < (wall.y >> 16) * offset.x ? front : back;
  }

  // The side of a shot that p is on. The four sign bits decide if they can, with zero counting as
  // positive. Otherwise all four factors lose 8 bits.
  static constexpr Turn shot_side(Point<C> from, Point<C> to, Point<C> p) {
    const Point<N> shot = step(from, to);
    if (const std::optional<Turn> side = side_of_axis(from, shot, p)) return *side;
    const Point<N> offset = step(from, p);
    const auto is_negative_product = [](N a, N b) { return (a < N()) != (b < N()); };
    const bool subtrahend_is_negative = is_negative_product(shot.y, offset.x);
    if (subtrahend_is_negative != is_negative_product(shot.x, offset.y)) {
      return subtrahend_is_negative ? back : front;
    }
    return (offset.y >> 8) * (shot.x >> 8) < (shot.y >> 8) * (offset.x >> 8) ? front : back;
  }

  // The t at which the shot's line meets the wall's. The wall's direction in the denominator, and
  // the offset in the numerator, each lose 8 bits. A zero denominator gives 0, and products wrap at
  // 2^23 square units.
  static constexpr N intercept_fraction(Point<C> from, Point<C> to, Point<C> a, Point<C> b) {
    const Point<N> shot = step(from, to);
    const Point<N> wall = step(a, b);
    const N denominator = (wall.y >> 8) * shot.x - (wall.x >> 8) * shot.y;
    if (denominator == N()) return {};
    const N numerator = (step(from, a).x >> 8) * wall.y + (step(a, from).y >> 8) * wall.x;
    return numerator / denominator;
  }

  // The wall's ends must be on different sides of the shot. But for a shot of at most 16 units on
  // each axis, its own ends must be on different sides of the wall, whose length is then ignored.
  static constexpr bool crosses(Point<C> from, Point<C> to, Point<C> a, Point<C> b) {
    const Point<N> shot = step(from, to);
    const auto is_long = [](N x) { return N(16) < x || x < N(-16); };
    if (is_long(shot.x) || is_long(shot.y)) return shot_side(from, to, a) != shot_side(from, to, b);
    return wall_side(a, b, from) != wall_side(a, b, to);
  }

  // A hit when the shot crosses the wall and t lies in [0, 1].
  static constexpr std::optional<N> intercept(Point<C> from, Point<C> to, Point<C> a, Point<C> b) {
    if (!crosses(from, to, a, b)) return std::nullopt;
    const N t = intercept_fraction(from, to, a, b);
    if (t < N() || N(1) < t) return std::nullopt;
    return t;
  }
};

using Game = Model<Q16, Fixed>;

constexpr Turn wall_side(Point<Q16> a, Point<Q16> b, Point<Q16> p) {
  return Game::wall_side(a, b, p);
}

constexpr Turn shot_side(Point<Q16> from, Point<Q16> to, Point<Q16> p) {
  return Game::shot_side(from, to, p);
}

constexpr Fixed intercept_fraction(Point<Q16> from, Point<Q16> to, Point<Q16> a, Point<Q16> b) {
  return Game::intercept_fraction(from, to, a, b);
}

// With hitscan(), this is DOOM's hitscan. For a monster, it holds for shots of over 16 units.
constexpr std::optional<Q16> intercept(Point<Q16> from, Point<Q16> to, Point<Q16> a, Point<Q16> b) {
  const std::optional<Fixed> t = Game::intercept(from, to, a, b);
  return t ? std::optional(t->value()) : std::nullopt;
}

// To a shot, a monster is the diagonal of its box that lies across the shot's direction.
constexpr Wall<Q16> monster(Point<Q16> centre, Q16 radius, Point<Q16> from, Point<Q16> to) {
  const Point<Fixed> shot = Game::step(from, to);
  const Fixed across(radius);
  const Fixed up = (shot.x.value().raw ^ shot.y.value().raw) > 0 ? Fixed() - across : across;
  return {{(Fixed(centre.x) - across).value(), (Fixed(centre.y) - up).value()},
          {(Fixed(centre.x) + across).value(), (Fixed(centre.y) + up).value()}};
}

}  // namespace seamfuzz::doom
