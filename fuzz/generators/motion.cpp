#include "fuzz/generators/motion.hpp"

#include "fuzz/generators/mutator.hpp"

namespace seamfuzz::fuzz {
namespace {

// `rate` gives that of a point on an axis.
template <class Rate>
Motion motion_from(const Target& target, const Case& input, Rate rate) {
  Motion motion;
  double fastest = 0;
  for (std::size_t i = 0; i < input.points.size(); ++i) {
    for (std::size_t axis = 0; axis < input.points.dimension(); ++axis) {
      motion.push_back(target.can_move(input, i) ? rate(i, axis) : 0);
      fastest = std::max(fastest, std::abs(motion.back()));
    }
  }
  for (double& x : motion) x = fastest > 0 && std::isfinite(fastest) ? x / fastest : 0;
  return motion;
}

// Half the time it is a query, and in a level always.
std::size_t point_to_move(Sampler& sampler, const Case& input) {
  const Target& target = sampler.target();
  std::size_t point = sampler.random().below(input.points.size());
  if (!target.seams && sampler.random().one_in(2)) return point;
  for (std::size_t i = 0; i < input.points.size() && !target.operation->is_query(input, point); ++i)
    point = sampler.random().one_in(2) ? (point + 1) % input.points.size() : i;
  return point;
}

// One point goes toward another, along the line that it is nearest.
Motion draw_slide(Sampler& sampler, const Case& input) {
  const std::size_t point = point_to_move(sampler, input);
  std::size_t other = sampler.random().below(input.points.size());
  if (input.points.dimension() == 2 && input.points.size() >= 3) {
    const Alignment line = align(input.xy(), point);
    other = sampler.random().one_in(2) ? line.a : line.b;
  }
  return motion_from(sampler.target(), input, [&](std::size_t i, std::size_t axis) {
    return i == point ? input.points.at(other, axis) / 2 - input.points.at(i, axis) / 2 : 0;
  });
}

// A shift, a scaling, a stretch or a shear, about the origin or one of the points.
Motion draw_affine(Sampler& sampler, const Case& input) {
  Random& random = sampler.random();
  const std::size_t dimension = input.points.dimension();
  const std::size_t to = random.below(dimension);
  const std::size_t sort = random.below(4);
  const std::size_t from = sort == 3 ? (to + 1) % dimension : to;
  const std::size_t pivot = random.below(input.points.size());
  const double about = random.one_in(3) ? 0 : 1;
  const auto offset = [&](std::size_t i, std::size_t axis) {
    return input.points.at(i, axis) / 2 - about * input.points.at(pivot, axis) / 2;
  };
  return motion_from(sampler.target(), input, [&](std::size_t i, std::size_t axis) {
    if (sort == 0) return offset(i, axis);
    if (axis != to) return 0.0;
    return sort == 1 ? 1 : offset(i, from);
  });
}

}  // namespace

Motion draw_aligned_motion(Sampler& sampler, const Case& input) {
  return sampler.target().seams || sampler.random().one_in(4) ? draw_slide(sampler, input)
                                                              : draw_affine(sampler, input);
}

Motion draw_single_motion(Sampler& sampler, const Case& input) {
  const std::size_t point = point_to_move(sampler, input);
  const std::size_t along = sampler.random().below(input.points.dimension());
  return motion_from(sampler.target(), input, [&](std::size_t i, std::size_t axis) {
    return i == point && axis == along ? 1.0 : 0.0;
  });
}

Motion draw_motion(Sampler& sampler, const Case& input) {
  Random& random = sampler.random();
  const std::size_t sort = random.below(8);
  if (sort < 3) return draw_aligned_motion(sampler, input);
  if (sort < 6) return draw_single_motion(sampler, input);
  // A point takes along the coordinates that equal its own, which keeps edges level.
  const std::size_t point = point_to_move(sampler, input);
  const std::array rates{random.signed_unit(), random.signed_unit(), random.signed_unit()};
  return motion_from(sampler.target(), input, [&](std::size_t i, std::size_t axis) {
    const bool follows = sort == 7 && input.points.at(i, axis) == input.points.at(point, axis);
    return i == point || follows ? rates[axis] : 0;
  });
}

Case moved(const Target& target, const Case& start, const Motion& motion, double distance) {
  Case input = start;
  for (auto rate = motion.begin(); double& x : input.points.coordinates()) {
    if (const double change = *rate++ * distance; change != 0) x += change;
  }
  target.keep_welded(start, input);
  target.snap(input);
  return input;
}

std::pair<double, double> room_to_move(const Target& target, const Case& input,
                                       const Motion& motion) {
  std::pair<double, double> room{-INFINITY, INFINITY};
  for (auto next = motion.begin(); const double x : input.points.coordinates()) {
    const double rate = *next++;
    if (rate == 0) continue;
    const auto [back, ahead] =
        std::minmax({(target.queries.low() - x) / rate, (target.queries.high() - x) / rate});
    room = {std::max(room.first, back), std::min(room.second, ahead)};
  }
  return room;
}

double least_step(const Target& target, const Case& input, const Motion& motion) {
  double largest = 0;
  for (auto rate = motion.begin(); const double x : input.points.coordinates()) {
    if (*rate++ != 0) largest = std::max(largest, std::abs(x));
  }
  return std::max(target.queries.ulp(largest), target.queries.tiniest());
}

}  // namespace seamfuzz::fuzz
