// The families whose points lie on or near one line.
#include <array>
#include <tuple>

#include "fuzz/generators/styles.hpp"

namespace seamfuzz::fuzz {
namespace {

using Cell = Point<std::int64_t>;

// Any start from which `step` stays within ±size.
Cell start_for(Random& random, std::int64_t size, Cell step) {
  const auto start = [&](std::int64_t d) {
    return random.between(-size - std::min<std::int64_t>(d, 0),
                          size - std::max<std::int64_t>(d, 0));
  };
  return {start(step.x), start(step.y)};
}

// Puts the line on start + k * step, with k rising from 0 to count.
void string_cells(Sampler& sampler, Sampled2d& sampled, const Grid& grid, Cell start, Cell step,
                  std::int64_t count) {
  std::int64_t k = 0;
  const auto last = std::ssize(sampled.locus) - 1;
  for (std::int64_t i = 0; i <= last; ++i) {
    if (i == last) {
      k = count;
    } else if (i > 0) {
      k = std::min(count, sampler.random().between(k + 1, std::max(k + 1, count - (last - i))));
    }
    sampled.locus[static_cast<std::size_t>(i)] =
        grid.at(sampler, Cell{start.x + k * step.x, start.y + k * step.y});
  }
  scatter(sampler, sampled.free);
}

// Exactly collinear cells, with a step of at most `stride` on each axis.
void collinear_cells(Sampler& sampler, Sampled2d& sampled, const Grid& grid, std::int64_t stride) {
  Random& random = sampler.random();
  stride = std::clamp<std::int64_t>(stride, 1, grid.size);
  Cell step{random.between(-stride, stride), random.between(-stride, stride)};
  if (step == Cell{0, 0}) step.x = 1;
  const auto count =
      random.between<std::int64_t>(2, 2 * grid.size / std::max(std::abs(step.x), std::abs(step.y)));
  string_cells(sampler, sampled, grid,
               start_for(random, grid.size, {step.x * count, step.y * count}), step, count);
}

struct LineFigure {
  using Point = Point2d;

  // The anchors are the ends.
  template <class Draw, class Disturb>
  static void span(Sampler& sampler, std::vector<Point2d>& points, Draw draw, Disturb disturb) {
    points.front() = draw();
    points.back() = draw();
    double t = 0;
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
      t += (1 - t) * sampler.fraction();
      points[i] = disturb(sampler.space().snap(along(points.front(), points.back(), t)));
    }
  }
  static constexpr auto fill_cells = collinear_cells;
};

// d without its common factor, and the cell e between 0 and that d with d.x * e.y - d.y * e.x = 1.
// Requires positive d.x and d.y.
std::pair<Cell, Cell> with_unit_partner(Cell d) {
  // Euclid's algorithm, keeping remainder = d.x * y - d.y * x for both rows.
  std::array<std::int64_t, 2> remainder{d.x, d.y};
  std::array<Cell, 2> row{Cell{0, 1}, Cell{-1, 0}};
  while (remainder[1] != 0) {
    const std::int64_t q = remainder[0] / remainder[1];
    remainder = {remainder[1], remainder[0] - q * remainder[1]};
    row = {row[1], Cell{row[0].x - q * row[1].x, row[0].y - q * row[1].y}};
  }
  d = {std::abs(row[1].x), std::abs(row[1].y)};
  return {d, row[0].x < 0 ? Cell{row[0].x + d.x, row[0].y + d.y} : row[0]};
}

// Multiples of one vector, at different exponents: collinear, though their differences round.
void collinear_through_origin(Sampler& sampler, Sampled2d& sampled) {
  Random& random = sampler.random();
  const Space& space = sampler.space();
  sampler.choose_frame();
  sampler.place_frame(sampler.frame().half, 0);
  const int precision = facts(space.type()).precision;
  // The vector and each multiplier share the type's digits, so that no product rounds.
  const int vector_bits = random.one_in(3) ? precision : random.between(2, precision - 1);
  const auto digits = [&](int bits) {
    return times_power_of_two(static_cast<double>((random.bits() >> (64 - bits)) | 1), -bits) *
           random.sign();
  };
  const Point2d direction{digits(vector_bits), digits(vector_bits)};
  const int top = exponent_of(sampler.frame().half);
  const int spread =
      random.one_in(8) ? top - exponent_of(space.tiniest()) : random.between(2, 2 * precision / 3);
  for (Point2d& p : sampled.locus) {
    const double multiplier =
        vector_bits == precision ? random.sign() : digits(precision - vector_bits);
    p = direction * multiplier;
    const int exponent = top - random.between(0, std::max(spread, 0));
    p = space.snap(Point2d{times_power_of_two(p.x, exponent), times_power_of_two(p.y, exponent)});
  }
  std::sort(sampled.locus.begin(), sampled.locus.end());
  scatter(sampler, sampled.free);
}

void draw_short_decimals(Sampler& sampler, Sampled2d& sampled) {
  Random& random = sampler.random();
  const Grid grid = lay_decimal_grid(sampler);
  if (grid.size < 10 || random.one_in(2)) {
    return collinear_cells(sampler, sampled, grid, grid.size / 2);
  }

  // Round ends, with the others at tenths of the way: collinear as typed, seldom once rounded.
  const std::int64_t size = grid.size / 10;
  const std::int64_t least = random.one_in(2) ? 0 : -size;
  const auto round_cell = [&] {
    return Cell{random.between(least, size), random.between(least, size)};
  };
  const Cell a = round_cell();
  const Cell b = round_cell();
  string_cells(sampler, sampled, grid, {10 * a.x, 10 * a.y}, {b.x - a.x, b.y - a.y}, 10);
  for (Point2d& p : sampled.free) {
    const Cell cell = round_cell();
    p = grid.at(sampler, Cell{10 * cell.x, 10 * cell.y});
  }
}

// Triangles of the least area that the grid allows, and as long as it allows.
void draw_lattice(Sampler& sampler, Sampled2d& sampled) {
  Random& random = sampler.random();
  const Grid grid = lay_binary_grid(sampler);
  const std::int64_t longest = 2 * grid.size;
  const std::int64_t least = random.one_in(2) ? 1 : longest - longest / 4;
  Cell d{random.between(least, longest), random.between(least, longest)};
  Cell e{};
  std::tie(d, e) = with_unit_partner(d);
  if (2 * e.x > d.x) e = {d.x - e.x, d.y - e.y};

  const std::int64_t flip = random.sign();
  const Cell start = start_for(random, grid.size, {d.x, flip * d.y});
  const auto at = [&](Cell c) {
    return grid.at(sampler, Cell{start.x + c.x, start.y + flip * c.y});
  };
  const Cell mirrored{d.x - e.x, d.y - e.y};
  const std::array<Cell, 3> inner{e, mirrored, Cell{2 * e.x, 2 * e.y}};
  const std::size_t first = sampled.locus.size() == 3 ? random.below(2) : 0;
  for (std::size_t i = 1; i + 1 < sampled.locus.size(); ++i) {
    sampled.locus[i] = at(inner[(first + i - 1) % inner.size()]);
  }
  sampled.locus.front() = at({0, 0});
  sampled.locus.back() = at(d);
  scatter(sampler, sampled.free);
}

void draw_exactly_collinear(Sampler& sampler, Sampled2d& sampled) {
  const Space& space = sampler.space();
  if (is_float(space.type()) && !space.is_whole() && space.holds(0.0) &&
      !sampler.random().one_in(3)) {
    return collinear_through_origin(sampler, sampled);
  }
  draw_exactly<LineFigure>(sampler, sampled);
}

void draw_axis_aligned(Sampler& sampler, Sampled2d& sampled) {
  Random& random = sampler.random();
  sampler.choose_frame();
  const auto level = random.one_in(2) ? &Point2d::x : &Point2d::y;
  const Point2d a = sampler.any_point();
  Point2d b = sampler.any_point();
  b.*level = a.*level;
  const auto tilt = [&](Point2d p) {
    if (random.one_in(3)) p.*level = sampler.space().step(p.*level, random.between(-2, 2));
    return p;
  };
  const std::array ends{a, tilt(b)};
  LineFigure::span(
      sampler, sampled.locus, [next = ends.begin()]() mutable { return *next++; }, tilt);
  for (Point2d& p : sampled.free) {
    p = sampler.any_point();
    const auto shared = random.one_in(2) ? &Point2d::x : &Point2d::y;
    if (!random.one_in(4)) p.*shared = random.pick(sampled.locus).*shared;
  }
}

constexpr std::array<Family, 13> collinear_table{{
    {"small-integers", draw_small_integers<LineFigure>},
    {"short-decimals", draw_short_decimals},
    {"uniform", draw_uniform<LineFigure>},
    {"near-line", draw_near<LineFigure>},
    {"off-line", draw_off<LineFigure>},
    {"exactly-collinear", draw_exactly_collinear},
    {"lattice", draw_lattice},
    {"axis-aligned", draw_axis_aligned},
    {"repeated", draw_repeated<LineFigure>},
    {"far-and-small", draw_far_and_small<LineFigure>},
    {"range-corners", draw_range_corners<LineFigure>},
    {"mixed-magnitudes", draw_mixed_magnitudes<LineFigure>},
    {"powers-of-two", draw_powers_of_two<LineFigure>},
}};

}  // namespace

const Locus collinear_locus{collinear_table, nullptr};

}  // namespace seamfuzz::fuzz
