#include "fuzz/generators/families.hpp"

#include <array>

namespace seamfuzz::fuzz {
namespace {

// Makes a and b the ends of the line, and puts the others between them, each through `disturb`.
template <class Disturb>
void span_line(Canvas& canvas, Sketch& sketch, P a, P b, Disturb disturb) {
  sketch.line.front() = a;
  sketch.line.back() = b;
  double t = 0;
  for (std::size_t i = 1; i + 1 < sketch.line.size(); ++i) {
    t += (1 - t) * canvas.fraction();
    sketch.line[i] = disturb(canvas.space().snap(along(a, b, t)));
  }
}

// The inner points are rounded onto the line, and half of them moved a few ulps more.
void span_nearly(Canvas& canvas, Sketch& sketch, P a, P b) {
  span_line(canvas, sketch, a, b,
            [&](P p) { return canvas.random().one_in(2) ? p : canvas.nudge(p, canvas.space()); });
}

// Ends and free points both come from `draw`.
template <class Draw>
void sketch_from(Canvas& canvas, Sketch& sketch, Draw draw) {
  const P a = draw();
  span_nearly(canvas, sketch, a, draw());
  for (P& p : sketch.free) p = draw();
}

void draw_uniform(Canvas& canvas, Sketch& sketch) {
  canvas.choose_frame();
  scatter(canvas, sketch.line);
  scatter(canvas, sketch.free);
}

void draw_near_line(Canvas& canvas, Sketch& sketch) {
  canvas.choose_frame();
  sketch_from(canvas, sketch, [&] { return canvas.any_point(); });
}

// Any distance from the line, to find the rim of a tolerance.
void draw_off_line(Canvas& canvas, Sketch& sketch) {
  canvas.choose_frame();
  const P a = canvas.any_point();
  span_line(canvas, sketch, a, canvas.any_point(),
            [&](P p) { return canvas.displace(p, canvas.frame().half / 4, canvas.space()); });
  scatter(canvas, sketch.free);
}

void draw_axis_aligned(Canvas& canvas, Sketch& sketch) {
  Random& random = canvas.random();
  canvas.choose_frame();
  const auto level = random.one_in(2) ? &P::x : &P::y;
  const P a = canvas.any_point();
  P b = canvas.any_point();
  b.*level = a.*level;
  const auto tilt = [&](P p) {
    if (random.one_in(3)) p.*level = canvas.space().step(p.*level, random.between(-2, 2));
    return p;
  };
  span_line(canvas, sketch, a, tilt(b), tilt);
  for (P& p : sketch.free) {
    p = canvas.any_point();
    const auto shared = random.one_in(2) ? &P::x : &P::y;
    if (!random.one_in(4)) p.*shared = random.pick(sketch.line).*shared;
  }
}

void draw_repeated(Canvas& canvas, Sketch& sketch) {
  Random& random = canvas.random();
  if (random.one_in(2)) {
    draw_near_line(canvas, sketch);
  } else {
    draw_small_integers(canvas, sketch);
  }
  const auto twin = [&](P p) { return random.one_in(2) ? p : canvas.nudge(p, canvas.space()); };
  do {
    const std::size_t i = random.below(sketch.line.size() - 1);
    const std::size_t copy = random.below(2);
    sketch.line[i + copy] = twin(sketch.line[i + 1 - copy]);
  } while (random.one_in(4));
  for (P& p : sketch.free) {
    if (random.one_in(4)) p = twin(random.pick(sketch.line));
  }
}

// From a few ulps across up to a sixteenth of its distance from the origin.
void draw_far_and_small(Canvas& canvas, Sketch& sketch) {
  Random& random = canvas.random();
  const Space& space = canvas.space();
  const double most = std::max(std::abs(space.low()), std::abs(space.high()));
  const double distance =
      random.one_in(2) ? most : random.scale(std::min(most, space.tiniest() * 64), most);
  const double finest = 2 * space.ulp(distance);
  canvas.place_frame(
      std::min(random.scale(finest, std::max(finest, distance / 16)), space.max_half()), distance);
  sketch_from(canvas, sketch, [&] { return canvas.any_point(); });
}

// Differences and products are at their largest here.
void draw_range_corners(Canvas& canvas, Sketch& sketch) {
  Random& random = canvas.random();
  const Space& space = canvas.space();
  const double half = space.max_half();
  const auto middle = [&] { return random.one_in(2) ? space.low() + half : space.high() - half; };
  canvas.set_frame({{middle(), middle()}, half});
  const auto extreme = [&](double centre) {
    const int side = random.sign();
    if (random.one_in(2)) return space.snap(centre + side * half * (1 - random.unit() / 8));
    return space.step(space.snap(centre + side * half),
                      -side * random.between<std::int64_t>(0, 3) * random.between(0, 1));
  };
  const P centre = canvas.frame().centre;
  sketch_from(canvas, sketch, [&] { return P{extreme(centre.x), extreme(centre.y)}; });
  if (sketch.line.size() > 2 && random.one_in(3)) {
    sketch.line[1] = {extreme(centre.x), extreme(centre.y)};
  }
}

// Differences of a large and a small coordinate round, before any product does.
void draw_mixed_magnitudes(Canvas& canvas, Sketch& sketch) {
  Random& random = canvas.random();
  canvas.choose_frame();
  const Space& space = canvas.space();
  const double half = canvas.frame().half;
  const double least =
      random.one_in(4)
          ? space.tiniest()
          : std::max(space.tiniest(), times_power_of_two(half, -random.between(4, 64)));
  canvas.place_frame(half, 0);
  const P centre = canvas.frame().centre;
  sketch_from(canvas, sketch, [&] {
    const double size = random.scale(least, half);
    const double other = random.one_in(2) ? size : random.scale(least, half);
    return space.snap(centre + P{size * random.signed_unit(), other * random.signed_unit()});
  });
}

// Where the spacing of floats changes, and where integers gain a bit.
void draw_powers_of_two(Canvas& canvas, Sketch& sketch) {
  Random& random = canvas.random();
  canvas.choose_frame();
  const Space& space = canvas.space();
  const int top = exponent_of(canvas.frame().half);
  const auto coordinate = [&](double centre) {
    const double power =
        times_power_of_two(random.sign(), top - random.between(0, 3) * random.between(0, 3));
    return space.step(space.snap(centre + power), random.between(-2, 2));
  };
  const P centre = canvas.frame().centre;
  sketch_from(canvas, sketch, [&] { return P{coordinate(centre.x), coordinate(centre.y)}; });
}

constexpr std::array<Family, 13> families{{
    {"small-integers", draw_small_integers},
    {"short-decimals", draw_short_decimals},
    {"uniform", draw_uniform},
    {"near-line", draw_near_line},
    {"off-line", draw_off_line},
    {"exactly-collinear", draw_exactly_collinear},
    {"lattice", draw_lattice},
    {"axis-aligned", draw_axis_aligned},
    {"repeated", draw_repeated},
    {"far-and-small", draw_far_and_small},
    {"range-corners", draw_range_corners},
    {"mixed-magnitudes", draw_mixed_magnitudes},
    {"powers-of-two", draw_powers_of_two},
}};

}  // namespace

std::span<const Family> all_families() { return families; }
std::span<const Family> short_families() { return std::span(families).first(2); }

}  // namespace seamfuzz::fuzz
