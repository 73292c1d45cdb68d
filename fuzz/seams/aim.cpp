#include "fuzz/seams/scenes.hpp"

#include <cmath>

namespace seamfuzz::fuzz {
namespace {

Point2d unit(Point2d a) { return length(a) > 0 ? a * (1 / length(a)) : Point2d{1, 0}; }

// From somewhere in that direction to as far beyond `aim` as the range has room for.
Shot shot_through(Sampler& sampler, Point2d aim, Point2d direction, double size) {
  Random& random = sampler.random();
  const Space& space = sampler.target().queries;
  if (random.one_in(8))
    (std::abs(direction.x) < std::abs(direction.y) ? direction.x : direction.y) = 0;
  Point2d offset = unit(direction) *
                   random.scale(size / 4, std::max(size, std::min(8 * size, space.max_half())));
  // A whole number of equal steps either way passes through a vertex exactly.
  const bool is_exact = random.one_in(4);
  const double beyond = is_exact ? 1 : random.scale(0.125, 2);
  const auto is_in_range = [&](Point2d p) {
    return std::min(p.x, p.y) >= space.low() && std::max(p.x, p.y) <= space.high();
  };
  for (int i = 0; i < 16 && !(is_in_range(aim + offset) && is_in_range(aim - offset * beyond)); ++i)
    offset = offset * 0.5;
  if (is_exact && reach(offset) > 0) {
    const double step = std::ldexp(1.0, exponent_of(reach(offset)) - 4);
    offset = Point2d{std::trunc(offset.x / step), std::trunc(offset.y / step)} * step;
  }
  const Point2d from = space.snap(aim + offset);
  return {from, space.snap(aim + (aim - from) * beyond)};
}

Shot either_way(Sampler& sampler, Shot shot) {
  return sampler.random().one_in(2) ? shot : Shot{shot.second, shot.first};
}

}  // namespace

Shot aim_at_corner(Sampler& sampler, Point2d a, Point2d v, Point2d b) {
  Random& random = sampler.random();
  const Point2d first = unit(a - v);
  const Point2d second = unit(b - v);
  const Point2d chord = second - first;
  const double share = random.uniform(0.05, 0.95);
  // A nearly straight corner has no inside to speak of.
  const Point2d direction = length(chord) < 1.9 ? along(first, second, share)
                                                : turned_left(chord) + chord * (2 * share - 1);
  return either_way(sampler, shot_through(sampler, random.one_in(4) ? sampler.near(v) : v,
                                          direction, std::max(length(a - v), length(b - v))));
}

Shot aim_at_wall(Sampler& sampler, Point2d a, Point2d b) {
  Random& random = sampler.random();
  const std::size_t choice = random.below(8);
  const Point2d aim = choice < 3 ? sampler.near(random.one_in(2) ? a : b) : sampler.beside(a, b);
  if (choice == 3)
    return {aim,
            sampler.near(sampler.target().queries.snap(along(a, b, random.uniform(-0.5, 1.5))))};
  Shot shot = shot_through(sampler, aim, on_circle(random.unit()), length(b - a));
  if (choice >= 6) shot.second = aim;
  return either_way(sampler, shot);
}

}  // namespace seamfuzz::fuzz
