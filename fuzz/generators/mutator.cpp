#include "fuzz/generators/mutator.hpp"

#include <array>
#include <utility>

#include "fuzz/generators/families.hpp"
#include "values/positions.hpp"

namespace seamfuzz::fuzz {
namespace {

// Makes the bounding box of the points the sampler's frame.
void frame_points(Sampler& sampler, PointSpan points) {
  const auto [left, right] = points.extent(0);
  const auto [bottom, top] = points.extent(1);
  const auto [back, front] = points.dimension() == 3 ? points.extent(2) : std::pair(0.0, 0.0);
  const Point3d low{left, bottom, back};
  const Point3d half = half_step(low, Point3d{right, top, front});
  sampler.set_frame({low + half, std::max(reach(half), sampler.target().queries.tiniest())});
}

double flatness(Point2d p, Point2d a, Point2d b) {
  const Point2d edge = half_step(a, b);
  const Point2d offset = half_step(a, p);
  const double size = std::max(reach(edge), reach(offset));
  if (reach(edge) == 0) return 1;
  return std::abs(edge.x / size * (offset.y / size) - edge.y / size * (offset.x / size));
}

// The fraction of the way from a to b at which p lies, along their longer axis.
double position(Point2d p, Point2d a, Point2d b) {
  const Point2d edge = half_step(a, b);
  const Point2d offset = half_step(a, p);
  return std::abs(edge.x) > std::abs(edge.y) ? offset.x / edge.x : offset.y / edge.y;
}

bool is_about_lines(const Target& target) {
  return target.operation->degeneracy() == Degeneracy::collinear;
}

// Of one point from the circle, plane or sphere through those that follow it.
Offset offset_of(const Target& target, PointSpan points, std::size_t index) {
  const auto at = [&](std::size_t ahead) {
    return points.in_space((index + ahead) % points.size());
  };
  return locus_of(target.operation->degeneracy()).offset(at(0), {at(1), at(2), at(3), at(4)});
}

void set_height(const Target& target, Case& input, std::size_t index, double height) {
  const Offset offset = offset_of(target, input.points, index);
  if (!std::isfinite(offset.distance)) return;
  input.points.visit([&]<class P>(std::vector<P>& points) {
    points[index] =
        target.space_of(input, index)
            .snap(points[index] + from_space<P>(offset.normal) * (height - offset.distance));
  });
}

// One mutation in progress, centred on one of the case's points.
template <DoublePoint P>
struct Change {
  Sampler& sampler;
  Random& random;
  Case& input;
  std::vector<P>& points;
  std::size_t index;

  P& point() { return points[index]; }
  const Space& space() const { return sampler.target().space_of(input, index); }

  void nudge_point() { point() = sampler.nudge(point(), space()); }
  void displace_point() { point() = sampler.displace(point(), sampler.frame().half, space()); }
  void swap_points() { std::swap(point(), random.pick(points)); }

  void copy_from_another() {
    const P other = random.pick(points);
    point() = make_point<P>([&](auto axis) { return (random.one_in(3) ? point() : other).*axis; });
  }

  void set_special_value() {
    double& x = input.points.at(index, random.below(input.points.dimension()));
    const double power = times_power_of_two(std::copysign(1.0, x), x == 0 ? 0 : exponent_of(x));
    const std::array values{0.0, -x, nearest_whole(x), power, space().low(), space().high()};
    x = random.pick(values);
  }

  void put_on_locus() {
    if (!is_about_lines(sampler.target())) {
      set_height(sampler.target(), input, index, 0);
      point() = sampler.near(point());
      return;
    }
    // Points that follow each other are most often an edge.
    const std::size_t i = random.below(points.size());
    const P other = random.one_in(3) ? random.pick(points) : points[(i + 1) % points.size()];
    point() = sampler.beside(points[i], other);
  }

  // Moves a point along the locus that it is near, or moves that locus and takes the point with it.
  // Either way the digits change and the near miss stays.
  void slide() {
    if (!is_about_lines(sampler.target())) {
      P& moved = random.one_in(2) ? point() : random.pick(points);
      moved = sampler.displace(moved, sampler.frame().half, sampler.space());
      return put_on_locus();
    }
    if (points.size() < 3) return;
    std::vector<Point2d>& xy = input.xy();
    const Alignment line = align(xy, index);
    double t = position(xy[index], xy[line.a], xy[line.b]);
    const double stride = random.scale(0x1p-20, 1);
    if (random.one_in(2)) {
      t += random.signed_unit() * stride;
    } else {
      const std::size_t end = random.one_in(2) ? line.a : line.b;
      const P step = sampler.any_offset<P>() * (stride * sampler.frame().half);
      points[end] = sampler.target().space_of(input, end).snap(points[end] + step);
    }
    point() = sampler.near(space().snap(along(points[line.a], points[line.b], t)));
  }

  // By a power of two, floats keep their digits, and a failure its cause.
  void rescale() {
    const int exponent = random.one_in(4) ? random.between(-16, 16) : random.between(1, 2);
    const P factor = make_point<P>(
        [&](auto) { return times_power_of_two(1.0, random.one_in(8) ? 0 : exponent); });
    for (P& p : points) p = make_point<P>([&](auto axis) { return p.*axis * factor.*axis; });
  }

  // Towards the largest size that the space allows.
  void stretch() {
    const Frame from = sampler.frame();
    const double most = sampler.space().max_half();
    sampler.place_frame(random.one_in(2) ? most : random.scale(from.half, most), 0);
    const Frame& to = sampler.frame();
    for (P& p : points)
      p = from_space<P>(to.centre +
                        half_step(from.centre, in_space(p)) * (2 * (to.half / from.half)));
  }

  void translate() {
    const P step = random.one_in(4)
                       ? point() * -1
                       : sampler.displace(P{}, sampler.space().max_half(), sampler.space());
    for (P& p : points) p = p + step;
  }

  void quarter_turn() {
    for (P& p : points) p.x = -std::exchange(p.y, p.x);
  }

  void add_or_remove_point() {
    if (input.scene == Scene::none && points.size() < max_generated_points && random.one_in(2)) {
      const P extra = sampler.beside(point(), points[(index + 1) % points.size()]);
      points.insert(points.begin() + static_cast<std::ptrdiff_t>(index) + 1, extra);
    } else if (points.size() > 3) {
      sampler.target().operation->remove(input, static_cast<int>(index));
    }
  }
};

template <DoublePoint P>
void change_once(Sampler& sampler, Case& input, std::vector<P>& points) {
  using C = Change<P>;
  // An entry that stands several times is picked that much more often.
  static constexpr std::array changes{&C::nudge_point,
                                      &C::nudge_point,
                                      &C::nudge_point,
                                      &C::displace_point,
                                      &C::displace_point,
                                      &C::copy_from_another,
                                      &C::set_special_value,
                                      &C::put_on_locus,
                                      &C::slide,
                                      &C::slide,
                                      &C::slide,
                                      &C::slide,
                                      &C::rescale,
                                      &C::rescale,
                                      &C::stretch,
                                      &C::translate,
                                      &C::quarter_turn,
                                      &C::swap_points,
                                      &C::add_or_remove_point};
  Random& random = sampler.random();
  const bool query = sampler.target().operation->lead(input) == 1 && random.one_in(3);
  const auto change = query && random.one_in(3) ? &C::put_on_locus : random.pick(changes);
  (C{sampler, random, input, points, query ? 0 : random.below(points.size())}.*change)();
}

// Makes a change that takes every point for a position of its own, though a ray's second is a
// direction, and a mesh or a region repeats corners.
template <class F>
void change_positions(const Target& target, Case& input, F change) {
  const Signature& signature = *target.function.signature;
  if (!signature.is_direction(1) && !signature.repeats_corners()) return change();
  const Case before = input;
  const PointList positions = input.points = positions_of(signature, before.points);
  change();
  target.keep_welded(before, input);
  if (!signature.is_direction(1)) return;
  std::vector<Point3d>& p = input.xyz();
  const Point3d direction = before.xyz()[1];
  const bool has_turned = p[0] != positions.xyz()[0] || p[1] != positions.xyz()[1];
  p[1] = has_turned ? resized(half_step(p[0], p[1]), reach(direction)) : direction;
  if (reach(p[1]) > target.directions.high()) p[1] = p[1] * 0.5;
}

}  // namespace

Alignment align(Points2d points, std::size_t point) {
  Alignment best{(point + 1) % points.size(), (point + 2) % points.size(), 2};
  const auto consider = [&](std::size_t a, std::size_t b) {
    if (a == point || b == point) return;
    const double value = flatness(points[point], points[a], points[b]);
    if (value < best.flatness) best = {a, b, value};
  };
  for (std::size_t a = 0; a < points.size(); ++a) {
    const std::size_t end = points.size() <= 10 ? points.size() : std::min(a + 2, points.size());
    for (std::size_t b = a + 1; b < end; ++b) consider(a, b);
  }
  consider(1, points.size() - 1);
  return best;
}

double nearness(const Target& target, const Case& input) {
  if (is_about_lines(target)) return align(input.xy(), 0).flatness;
  const PointList positions = positions_of(*target.function.signature, input.points);
  const double share =
      std::abs(offset_of(target, positions, 0).distance) / PointSpan(positions).reach();
  return std::isfinite(share) ? share : 1;
}

void shift_to_height(Sampler& sampler, Case& input, double height) {
  Random& random = sampler.random();
  const std::size_t index = random.below(input.points.size());
  if (!is_about_lines(sampler.target())) {
    change_positions(sampler.target(), input, [&] {
      frame_points(sampler, input.points);
      input.points.visit([&](auto& points) {
        points[index] = sampler.displace(points[index], sampler.frame().half / 4, sampler.space());
      });
      const int side = random.sign();
      set_height(sampler.target(), input, index, side * height * random.uniform(0.95, 2));
    });
    return sampler.target().snap(input);
  }
  const Alignment line = align(input.xy(), index);
  const Point2d a = input.xy()[line.a];
  const Point2d b = input.xy()[line.b];
  const Point2d edge = half_step(a, b) * (1 / reach(half_step(a, b)));
  const double t =
      position(input.xy()[index], a, b) + random.signed_unit() * random.scale(0x1p-10, 0.25);
  // The height of a triangle is that of its middle point, so an outer one must stand further off.
  const double offset =
      random.sign() * height * random.uniform(0.95, 1.25) * std::max({1.0, t, 1 - t});
  const Point2d normal = turned_left(edge) * (1 / length(edge));
  input.xy()[index] =
      sampler.target().space_of(input, index).snap(along(a, b, t) + normal * offset);
}

void mutate(Sampler& sampler, Case& input) {
  Random& random = sampler.random();
  for (int left = random.one_in(2) ? 1 : random.between(2, 3); left > 0 && input.points.size() > 0;
       --left) {
    change_positions(sampler.target(), input, [&] {
      frame_points(sampler, input.points);
      input.points.visit([&](auto& points) { change_once(sampler, input, points); });
    });
    sampler.target().snap(input);
  }
}

}  // namespace seamfuzz::fuzz
