#include "fuzz/generators/mutator.hpp"

#include <array>

#include "fuzz/operations/operation.hpp"

namespace seamfuzz::fuzz {
namespace {

// Makes the bounding square of the points the canvas's frame.
void frame_points(Canvas& canvas, Ring points) {
  const auto [left, right] = std::ranges::minmax(points, {}, &P::x);
  const auto [bottom, top] = std::ranges::minmax(points, {}, &P::y);
  const P low{left.x, bottom.y};
  const P half = half_step(low, {right.x, top.y});
  canvas.set_frame({low + half, std::max(reach(half), canvas.target().queries.tiniest())});
}

double flatness(P p, P a, P b) {
  const P edge = half_step(a, b);
  const P offset = half_step(a, p);
  const double size = std::max(reach(edge), reach(offset));
  if (reach(edge) == 0) return 1;
  return std::abs(edge.x / size * (offset.y / size) - edge.y / size * (offset.x / size));
}

// The fraction of the way from a to b at which p lies, along their longer axis.
double position(P p, P a, P b) {
  const P edge = half_step(a, b);
  const P offset = half_step(a, p);
  return std::abs(edge.x) > std::abs(edge.y) ? offset.x / edge.x : offset.y / edge.y;
}

// One mutation in progress, centred on one of the case's points.
struct Change {
  Canvas& canvas;
  Random& random;
  Case& input;
  std::size_t index;

  P& point() const { return input.points[index]; }
  const Space& space() const { return canvas.target().space_of(input, index); }
  double& coordinate() const { return random.one_in(2) ? point().x : point().y; }
};

void nudge_point(const Change& c) { c.point() = c.canvas.nudge(c.point(), c.space()); }

void displace_point(const Change& c) {
  c.point() = c.canvas.displace(c.point(), c.canvas.frame().half, c.space());
}

void copy_from_another(const Change& c) {
  const P other = c.random.pick(c.input.points);
  if (!c.random.one_in(3)) c.point().x = other.x;
  if (!c.random.one_in(3)) c.point().y = other.y;
}

void set_special_value(const Change& c) {
  double& x = c.coordinate();
  const std::array values{0.0,
                          -x,
                          nearest_whole(x),
                          times_power_of_two(std::copysign(1.0, x), x == 0 ? 0 : exponent_of(x)),
                          c.space().low(),
                          c.space().high()};
  x = c.random.pick(values);
}

void put_on_a_line(const Change& c) {
  // Points that follow each other are most often an edge.
  const std::size_t i = c.random.below(c.input.points.size());
  const P other =
      c.random.one_in(3) ? c.random.pick(c.input.points) : Ring(c.input.points).after(i);
  c.point() = c.canvas.beside(c.input.points[i], other);
}

// Moves a point along the line that it is near, or moves that line and takes the point with it.
// Either way the digits change and the near miss stays.
void slide(const Change& c) {
  std::vector<P>& points = c.input.points;
  if (points.size() < 3) return;
  const Alignment line = align(points, c.index);
  double t = position(c.point(), points[line.a], points[line.b]);
  const double stride = c.random.scale(0x1p-20, 1);
  if (c.random.one_in(2)) {
    t += c.random.signed_unit() * stride;
  } else {
    const std::size_t end = c.random.one_in(2) ? line.a : line.b;
    const P step =
        P{c.random.signed_unit(), c.random.signed_unit()} * (stride * c.canvas.frame().half);
    points[end] = c.canvas.target().space_of(c.input, end).snap(points[end] + step);
  }
  c.point() = c.canvas.near(c.space().snap(along(points[line.a], points[line.b], t)));
}

// By a power of two, floats keep their digits, and a failure its cause.
void rescale(const Change& c) {
  const int exponent = c.random.one_in(4) ? c.random.between(-16, 16) : c.random.between(1, 2);
  const P factor{times_power_of_two(1.0, c.random.one_in(8) ? 0 : exponent),
                 times_power_of_two(1.0, c.random.one_in(8) ? 0 : exponent)};
  for (P& p : c.input.points) p = {p.x * factor.x, p.y * factor.y};
}

// Towards the largest size that the space allows.
void stretch(const Change& c) {
  const Frame from = c.canvas.frame();
  const double most = c.canvas.space().max_half();
  c.canvas.place_frame(c.random.one_in(2) ? most : c.random.scale(from.half, most), 0);
  const Frame& to = c.canvas.frame();
  for (P& p : c.input.points) {
    p = to.centre + half_step(from.centre, p) * (2 * (to.half / from.half));
  }
}

void translate(const Change& c) {
  const P step = c.random.one_in(4)
                     ? c.point() * -1
                     : c.canvas.displace({0, 0}, c.canvas.space().max_half(), c.canvas.space());
  for (P& p : c.input.points) p = p + step;
}

void quarter_turn(const Change& c) {
  for (P& p : c.input.points) p = {-p.y, p.x};
}

void swap_points(const Change& c) { std::swap(c.point(), c.random.pick(c.input.points)); }

void add_or_remove_point(const Change& c) {
  std::vector<P>& points = c.input.points;
  if (c.input.scene == Scene::none && points.size() < max_generated_points && c.random.one_in(2)) {
    const P extra = c.canvas.beside(c.point(), Ring(points).after(c.index));
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(c.index) + 1, extra);
  } else if (points.size() > 3) {
    remove_point(c.input, static_cast<int>(c.index),
                 c.canvas.target().function.operation->lead(c.input));
  }
}

// An entry that stands several times is picked that much more often.
constexpr std::array changes{nudge_point,
                             nudge_point,
                             nudge_point,
                             displace_point,
                             displace_point,
                             copy_from_another,
                             set_special_value,
                             put_on_a_line,
                             slide,
                             slide,
                             slide,
                             slide,
                             rescale,
                             rescale,
                             stretch,
                             translate,
                             quarter_turn,
                             swap_points,
                             add_or_remove_point};

}  // namespace

Alignment align(Ring points, std::size_t point) {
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

void shift_to_height(Canvas& canvas, Case& input, double height) {
  Random& random = canvas.random();
  const std::size_t index = random.below(input.points.size());
  const Alignment line = align(input.points, index);
  const P a = input.points[line.a];
  const P b = input.points[line.b];
  const P edge = half_step(a, b) * (1 / reach(half_step(a, b)));
  const double t =
      position(input.points[index], a, b) + random.signed_unit() * random.scale(0x1p-10, 0.25);
  // The height of a triangle is that of its middle point, so an outer one must stand further off.
  const double offset =
      random.sign() * height * random.uniform(0.95, 1.25) * std::max({1.0, t, 1 - t});
  const P normal = P{-edge.y, edge.x} * (1 / std::sqrt(edge.x * edge.x + edge.y * edge.y));
  input.points[index] =
      canvas.target().space_of(input, index).snap(along(a, b, t) + normal * offset);
}

void mutate(Canvas& canvas, Case& input) {
  Random& random = canvas.random();
  for (int left = random.one_in(2) ? 1 : random.between(2, 3); left > 0 && !input.points.empty();
       --left) {
    frame_points(canvas, input.points);
    const bool query = canvas.target().function.operation->lead(input) == 1 && random.one_in(3);
    const auto change = query && random.one_in(3) ? put_on_a_line : random.pick(changes);
    change({canvas, random, input, query ? 0 : random.below(input.points.size())});
    canvas.target().snap(input);
  }
}

}  // namespace seamfuzz::fuzz
