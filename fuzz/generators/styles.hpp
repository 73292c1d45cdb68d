// The families that every degeneracy has. Each constructs its hard cases directly, at every scale
// of the range. A Figure gives them:
//   Point                                    of its dimension
//   span(sampler, points, draw, disturb)     draws its anchors, and puts the other points on it
//   fill_cells(sampler, sampled, grid, most) puts the points exactly on it, in steps of up to
//   `most`
#pragma once

#include <bit>

#include "fuzz/generators/grid.hpp"

namespace seamfuzz::fuzz {

// The anchors are drawn, the other points are rounded onto their locus, and half of those are moved
// a few ulps more. The free points come from `draw` too.
template <class Figure, class P, class Draw>
void sample_from(Sampler& sampler, SampledPoints<P>& sampled, Draw draw) {
  Figure::span(sampler, sampled.locus, draw, [&](P p) {
    return sampler.random().one_in(2) ? p : sampler.nudge(p, sampler.space());
  });
  for (P& p : sampled.free) p = draw();
}

template <class Figure, class P = typename Figure::Point>
void draw_small_integers(Sampler& sampler, SampledPoints<P>& sampled) {
  Random& random = sampler.random();
  const Grid grid = lay_short_grid(sampler, 2, {}, 2 << random.below(4));
  Figure::fill_cells(sampler, sampled, grid, random.between<std::int64_t>(1, grid.size / 2 + 1));
  if (random.one_in(4)) random.pick(sampled.locus) = sampler.any_point<P>();
}

template <class Figure, class P = typename Figure::Point>
void draw_decimals(Sampler& sampler, SampledPoints<P>& sampled) {
  const Grid grid = lay_decimal_grid(sampler);
  Figure::fill_cells(sampler, sampled, grid, sampler.random().between<std::int64_t>(1, grid.size));
}

template <class Figure, class P = typename Figure::Point>
void draw_exactly(Sampler& sampler, SampledPoints<P>& sampled) {
  const Grid grid = lay_binary_grid(sampler);
  const int bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(grid.size)));
  Figure::fill_cells(sampler, sampled, grid, grid.size >> sampler.random().between(0, bits));
}

template <class Figure, class P = typename Figure::Point>
void draw_uniform(Sampler& sampler, SampledPoints<P>& sampled) {
  sampler.choose_frame();
  scatter(sampler, sampled.locus);
  scatter(sampler, sampled.free);
}

template <class Figure, class P = typename Figure::Point>
void draw_near(Sampler& sampler, SampledPoints<P>& sampled) {
  sampler.choose_frame();
  sample_from<Figure>(sampler, sampled, [&] { return sampler.any_point<P>(); });
}

// Any distance from the locus, to find the rim of a tolerance.
template <class Figure, class P = typename Figure::Point>
void draw_off(Sampler& sampler, SampledPoints<P>& sampled) {
  sampler.choose_frame();
  Figure::span(
      sampler, sampled.locus, [&] { return sampler.any_point<P>(); },
      [&](P p) { return sampler.displace(p, sampler.frame().half / 4, sampler.space()); });
  scatter(sampler, sampled.free);
}

template <class Figure, class P = typename Figure::Point>
void draw_repeated(Sampler& sampler, SampledPoints<P>& sampled) {
  Random& random = sampler.random();
  if (random.one_in(2)) {
    draw_near<Figure>(sampler, sampled);
  } else {
    draw_small_integers<Figure>(sampler, sampled);
  }
  const auto twin = [&](P p) { return random.one_in(2) ? p : sampler.nudge(p, sampler.space()); };
  do {
    const std::size_t i = random.below(sampled.locus.size() - 1);
    const std::size_t copy = random.below(2);
    sampled.locus[i + copy] = twin(sampled.locus[i + 1 - copy]);
  } while (random.one_in(4));
  for (P& p : sampled.free) {
    if (random.one_in(4)) p = twin(random.pick(sampled.locus));
  }
}

// From a few ulps across up to a sixteenth of its distance from the origin.
template <class Figure, class P = typename Figure::Point>
void draw_far_and_small(Sampler& sampler, SampledPoints<P>& sampled) {
  Random& random = sampler.random();
  const Space& space = sampler.space();
  const double most = std::max(std::abs(space.low()), std::abs(space.high()));
  const double distance =
      random.one_in(2) ? most : random.scale(std::min(most, space.tiniest() * 64), most);
  const double finest = 2 * space.ulp(distance);
  sampler.place_frame(
      std::min(random.scale(finest, std::max(finest, distance / 16)), space.max_half()), distance);
  sample_from<Figure>(sampler, sampled, [&] { return sampler.any_point<P>(); });
}

// Differences and products are at their largest here.
template <class Figure, class P = typename Figure::Point>
void draw_range_corners(Sampler& sampler, SampledPoints<P>& sampled) {
  Random& random = sampler.random();
  const Space& space = sampler.space();
  const double half = space.max_half();
  const auto middle = [&] { return random.one_in(2) ? space.low() + half : space.high() - half; };
  const P centre = make_point<P>([&](auto) { return middle(); });
  sampler.set_frame({in_space(centre), half});
  const auto extreme = [&](auto axis) {
    const int side = random.sign();
    if (random.one_in(2)) return space.snap(centre.*axis + side * half * (1 - random.unit() / 8));
    return space.step(space.snap(centre.*axis + side * half),
                      -side * random.between<std::int64_t>(0, 3) * random.between(0, 1));
  };
  sample_from<Figure>(sampler, sampled, [&] { return make_point<P>(extreme); });
  if (sampled.locus.size() > 2 && random.one_in(3)) sampled.locus[1] = make_point<P>(extreme);
}

// Differences of a large and a small coordinate round, before any product does.
template <class Figure, class P = typename Figure::Point>
void draw_mixed_magnitudes(Sampler& sampler, SampledPoints<P>& sampled) {
  Random& random = sampler.random();
  sampler.choose_frame();
  const Space& space = sampler.space();
  const double half = sampler.frame().half;
  const double least =
      random.one_in(4)
          ? space.tiniest()
          : std::max(space.tiniest(), times_power_of_two(half, -random.between(4, 64)));
  sampler.place_frame(half, 0);
  const P centre = from_space<P>(sampler.frame().centre);
  sample_from<Figure>(sampler, sampled, [&] {
    const double size = random.scale(least, half);
    const P sizes = make_point<P>([&](auto axis) {
      return axis == &P::x || random.one_in(2) ? size : random.scale(least, half);
    });
    return space.snap(centre +
                      make_point<P>([&](auto axis) { return sizes.*axis * random.signed_unit(); }));
  });
}

// Where the spacing of floats changes, and where integers gain a bit.
template <class Figure, class P = typename Figure::Point>
void draw_powers_of_two(Sampler& sampler, SampledPoints<P>& sampled) {
  Random& random = sampler.random();
  sampler.choose_frame();
  const Space& space = sampler.space();
  const int top = exponent_of(sampler.frame().half);
  const P centre = from_space<P>(sampler.frame().centre);
  const auto coordinate = [&](auto axis) {
    const double power =
        times_power_of_two(random.sign(), top - random.between(0, 3) * random.between(0, 3));
    return space.step(space.snap(centre.*axis + power), random.between(-2, 2));
  };
  sample_from<Figure>(sampler, sampled, [&] { return make_point<P>(coordinate); });
}

}  // namespace seamfuzz::fuzz
