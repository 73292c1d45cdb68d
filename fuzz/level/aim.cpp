#include "fuzz/level/aim.hpp"

#include <cmath>

namespace seamfuzz::fuzz {
namespace {

double length(P a) { return std::sqrt(a.x * a.x + a.y * a.y); }
P unit(P a) { return length(a) > 0 ? a * (1 / length(a)) : P{1, 0}; }

// From somewhere in that direction to as far beyond `aim` as the range has room for.
Shot shot_through(Canvas& canvas, P aim, P direction, double size) {
  Random& random = canvas.random();
  const Space& space = canvas.target().queries;
  if (random.one_in(8))
    (std::abs(direction.x) < std::abs(direction.y) ? direction.x : direction.y) = 0;
  P offset = unit(direction) *
             random.scale(size / 4, std::max(size, std::min(8 * size, space.max_half())));
  // A whole number of equal steps either way passes through a vertex exactly.
  const bool is_exact = random.one_in(4);
  const double beyond = is_exact ? 1 : random.scale(0.125, 2);
  const auto is_in_range = [&](P p) {
    return std::min(p.x, p.y) >= space.low() && std::max(p.x, p.y) <= space.high();
  };
  for (int i = 0; i < 16 && !(is_in_range(aim + offset) && is_in_range(aim - offset * beyond)); ++i)
    offset = offset * 0.5;
  if (is_exact && reach(offset) > 0) {
    const double step = std::ldexp(1.0, std::ilogb(reach(offset)) - 4);
    offset = P{std::trunc(offset.x / step), std::trunc(offset.y / step)} * step;
  }
  const P from = space.snap(aim + offset);
  return {from, space.snap(aim + (aim - from) * beyond)};
}

Shot either_way(Canvas& canvas, Shot shot) {
  return canvas.random().one_in(2) ? shot : Shot{shot.second, shot.first};
}

}  // namespace

Shot aim_at_corner(Canvas& canvas, P a, P v, P b) {
  Random& random = canvas.random();
  const P first = unit(a - v);
  const P second = unit(b - v);
  const P chord = second - first;
  const double share = random.uniform(0.05, 0.95);
  // A nearly straight corner has no inside to speak of.
  const P direction = length(chord) < 1.9 ? along(first, second, share)
                                          : P{-chord.y, chord.x} + chord * (2 * share - 1);
  return either_way(canvas, shot_through(canvas, random.one_in(4) ? canvas.near(v) : v, direction,
                                         std::max(length(a - v), length(b - v))));
}

Shot aim_at_wall(Canvas& canvas, P a, P b) {
  Random& random = canvas.random();
  const std::size_t choice = random.below(8);
  const P aim = choice < 3 ? canvas.near(random.one_in(2) ? a : b) : canvas.beside(a, b);
  if (choice == 3)
    return {aim, canvas.near(canvas.target().queries.snap(along(a, b, random.uniform(-0.5, 1.5))))};
  Shot shot = shot_through(canvas, aim, on_circle(random.unit()), length(b - a));
  if (choice >= 6) shot.second = aim;
  return either_way(canvas, shot);
}

}  // namespace seamfuzz::fuzz
