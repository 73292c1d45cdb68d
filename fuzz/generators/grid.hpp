// Grids of values, on which integer arithmetic places points exactly.
#pragma once

#include "fuzz/generators/families.hpp"

namespace seamfuzz::fuzz {

// The cells within ±size of a centre cell. Their numbers stay within ±2^53.
struct Grid {
  Grain grain;
  Point3d centre;  // in cells
  std::int64_t size;

  template <DoublePoint P>
  P at(const Sampler& sampler, P cell) const {
    cell = from_space<P>(centre) + cell;
    return sampler.space().snap(make_point<P>([&](auto axis) { return grain.at(cell.*axis); }));
  }
  Point2d at(const Sampler& sampler, Point<std::int64_t> cell) const {
    return at(sampler, Point2d{static_cast<double>(cell.x), static_cast<double>(cell.y)});
  }
};

// Puts the cells on the grid, round any centre that leaves room for them.
template <DoublePoint P>
void place_round_centre(Sampler& sampler, SampledPoints<P>& sampled, const Grid& grid,
                        const std::vector<P>& cells) {
  const auto room =
      std::max<std::int64_t>(grid.size - static_cast<std::int64_t>(PointSpan(cells).reach()), 0);
  const auto centre = make_point<P>(
      [&](auto) { return static_cast<double>(sampler.random().between(-room, room)); });
  for (std::size_t i = 0; i < sampled.locus.size(); ++i)
    sampled.locus[i] = grid.at(sampler, centre + cells[i % cells.size()]);
  scatter(sampler, sampled.free);
}

// A grid over the sampler's frame, with at most `most` cells to each side. It becomes the frame.
inline Grid lay_grid(Sampler& sampler, Grain grain, double most) {
  const Frame& frame = sampler.frame();
  const auto centre =
      make_point<Point3d>([&](auto axis) { return grain.cells(frame.centre.*axis); });
  const double size = std::clamp(std::floor(frame.half / grain.at(1)), 1.0, most);
  sampler.set_frame(
      {{grain.at(centre.x), grain.at(centre.y), grain.at(centre.z)}, grain.at(size), grain});
  return {grain, centre, static_cast<std::int64_t>(size)};
}

// A power of the base: the one given if a few cells of it fit the space, or now and then any.
inline Grid lay_short_grid(Sampler& sampler, double base, Grain grain, double size) {
  const Space& space = sampler.space();
  double wanted = grain.at(1);
  if (sampler.random().one_in(6)) {
    sampler.choose_frame();
    wanted = sampler.frame().half / size;
  }
  const double finest = std::max(space.tiniest(), space.ulp(space.snap(0.0)));
  wanted = std::max(std::min(wanted, space.max_half() / 2), finest);
  // Beyond these powers of ten a double is no longer short to write.
  if (wanted < 1e-22 || wanted > 1e22) {
    grain = {times_power_of_two(1.0, exponent_of(wanted)), 1};
  } else {
    grain = {};
    while (grain.at(base) <= wanted) grain.times *= base;
    while (grain.at(1) > wanted) grain.over *= base;
  }
  sampler.place_frame(std::min(grain.at(size), space.max_half()), 0);
  return lay_grid(sampler, grain, size);
}

// Tenths, or now and then hundredths, up to a few units.
inline Grid lay_decimal_grid(Sampler& sampler) {
  const Grain grain{1, sampler.random().one_in(8) ? 100.0 : 10.0};
  return lay_short_grid(sampler, 10, grain, 10 * sampler.random().between(1, 9));
}

// The finest grid of values that covers the frame, or a coarser one.
inline Grid lay_binary_grid(Sampler& sampler) {
  Random& random = sampler.random();
  sampler.choose_frame();
  const Frame& frame = sampler.frame();
  const double edge =
      std::min(reach(frame.centre) + frame.half, facts(sampler.space().type()).highest);
  double unit = std::max(sampler.space().ulp(edge),
                         times_power_of_two(2.0, exponent_of(sampler.space().tiniest()) - 1));
  if (random.one_in(2) && unit < frame.half) {
    unit = times_power_of_two(1.0, exponent_of(random.scale(unit, frame.half)));
  }
  return lay_grid(sampler, {unit, 1}, 0x1p53);
}

}  // namespace seamfuzz::fuzz
