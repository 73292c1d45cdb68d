// The families whose points lie on a grid, so that integer arithmetic places them exactly.
#include <array>
#include <bit>
#include <tuple>

#include "fuzz/generators/families.hpp"

namespace seamfuzz::fuzz {
namespace {

using Cell = Point<std::int64_t>;

// The cells within ±size of a centre cell. Their numbers stay within ±2^53.
struct Grid {
  Grain grain;
  P centre;  // in cells
  std::int64_t size;

  P at(const Canvas& canvas, Cell cell) const {
    return canvas.space().snap(P{grain.at(centre.x + static_cast<double>(cell.x)),
                                 grain.at(centre.y + static_cast<double>(cell.y))});
  }
};

// A grid over the canvas's frame, with at most `most` cells to each side. It becomes the frame.
Grid lay_grid(Canvas& canvas, Grain grain, double most) {
  const Frame& frame = canvas.frame();
  const P centre{grain.cells(frame.centre.x), grain.cells(frame.centre.y)};
  const double size = std::clamp(std::floor(frame.half / grain.at(1)), 1.0, most);
  canvas.set_frame({{grain.at(centre.x), grain.at(centre.y)}, grain.at(size), grain});
  return {grain, centre, static_cast<std::int64_t>(size)};
}

// A power of the base: the one given if a few cells of it fit the space, or now and then any.
Grid lay_short_grid(Canvas& canvas, double base, Grain grain, double size) {
  const Space& space = canvas.space();
  double wanted = grain.at(1);
  if (canvas.random().one_in(6)) {
    canvas.choose_frame();
    wanted = canvas.frame().half / size;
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
  canvas.place_frame(std::min(grain.at(size), space.max_half()), 0);
  return lay_grid(canvas, grain, size);
}

// Any start from which `step` stays within ±size.
Cell start_for(Random& random, std::int64_t size, Cell step) {
  const auto start = [&](std::int64_t d) {
    return random.between(-size - std::min<std::int64_t>(d, 0),
                          size - std::max<std::int64_t>(d, 0));
  };
  return {start(step.x), start(step.y)};
}

// Puts the line on start + k * step, with k rising from 0 to count.
void string_cells(Canvas& canvas, Sketch& sketch, const Grid& grid, Cell start, Cell step,
                  std::int64_t count) {
  std::int64_t k = 0;
  const auto last = std::ssize(sketch.line) - 1;
  for (std::int64_t i = 0; i <= last; ++i) {
    if (i == last) {
      k = count;
    } else if (i > 0) {
      k = std::min(count, canvas.random().between(k + 1, std::max(k + 1, count - (last - i))));
    }
    sketch.line[static_cast<std::size_t>(i)] =
        grid.at(canvas, {start.x + k * step.x, start.y + k * step.y});
  }
  scatter(canvas, sketch.free);
}

// Exactly collinear cells, with a step of at most `stride` on each axis.
void collinear_cells(Canvas& canvas, Sketch& sketch, const Grid& grid, std::int64_t stride) {
  Random& random = canvas.random();
  stride = std::clamp<std::int64_t>(stride, 1, grid.size);
  Cell step{random.between(-stride, stride), random.between(-stride, stride)};
  if (step == Cell{0, 0}) step.x = 1;
  const auto count =
      random.between<std::int64_t>(2, 2 * grid.size / std::max(std::abs(step.x), std::abs(step.y)));
  string_cells(canvas, sketch, grid, start_for(random, grid.size, {step.x * count, step.y * count}),
               step, count);
}

// The finest grid of values that covers the frame, or a coarser one.
Grid lay_binary_grid(Canvas& canvas) {
  Random& random = canvas.random();
  canvas.choose_frame();
  const Frame& frame = canvas.frame();
  const double edge =
      std::min(reach(frame.centre) + frame.half, facts(canvas.space().type()).highest);
  double unit = std::max(canvas.space().ulp(edge),
                         times_power_of_two(2.0, exponent_of(canvas.space().tiniest()) - 1));
  if (random.one_in(2) && unit < frame.half) {
    unit = times_power_of_two(1.0, exponent_of(random.scale(unit, frame.half)));
  }
  return lay_grid(canvas, {unit, 1}, 0x1p53);
}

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
void collinear_through_origin(Canvas& canvas, Sketch& sketch) {
  Random& random = canvas.random();
  const Space& space = canvas.space();
  canvas.choose_frame();
  canvas.place_frame(canvas.frame().half, 0);
  const int precision = facts(space.type()).precision;
  // The vector and each multiplier share the type's digits, so that no product rounds.
  const int vector_bits = random.one_in(3) ? precision : random.between(2, precision - 1);
  const auto digits = [&](int bits) {
    return times_power_of_two(static_cast<double>((random.bits() >> (64 - bits)) | 1), -bits) *
           random.sign();
  };
  const P direction{digits(vector_bits), digits(vector_bits)};
  const int top = exponent_of(canvas.frame().half);
  const int spread =
      random.one_in(8) ? top - exponent_of(space.tiniest()) : random.between(2, 2 * precision / 3);
  for (P& p : sketch.line) {
    const double multiplier =
        vector_bits == precision ? random.sign() : digits(precision - vector_bits);
    p = direction * multiplier;
    const int exponent = top - random.between(0, std::max(spread, 0));
    p = space.snap(P{times_power_of_two(p.x, exponent), times_power_of_two(p.y, exponent)});
  }
  std::sort(sketch.line.begin(), sketch.line.end());
  scatter(canvas, sketch.free);
}

}  // namespace

void draw_small_integers(Canvas& canvas, Sketch& sketch) {
  Random& random = canvas.random();
  const Grid grid = lay_short_grid(canvas, 2, {}, 2 << random.below(4));
  collinear_cells(canvas, sketch, grid, random.between<std::int64_t>(1, grid.size / 2 + 1));
  if (random.one_in(4)) random.pick(sketch.line) = canvas.any_point();
}

void draw_short_decimals(Canvas& canvas, Sketch& sketch) {
  Random& random = canvas.random();
  const Grid grid =
      lay_short_grid(canvas, 10, {1, random.one_in(8) ? 100.0 : 10.0}, 10 * random.between(1, 9));
  if (grid.size < 10 || random.one_in(2)) {
    return collinear_cells(canvas, sketch, grid, grid.size / 2);
  }

  // Round ends, with the others at tenths of the way: collinear as typed, seldom once rounded.
  const std::int64_t size = grid.size / 10;
  const std::int64_t least = random.one_in(2) ? 0 : -size;
  const auto round_cell = [&] {
    return Cell{random.between(least, size), random.between(least, size)};
  };
  const Cell a = round_cell();
  const Cell b = round_cell();
  string_cells(canvas, sketch, grid, {10 * a.x, 10 * a.y}, {b.x - a.x, b.y - a.y}, 10);
  for (P& p : sketch.free) {
    const Cell cell = round_cell();
    p = grid.at(canvas, {10 * cell.x, 10 * cell.y});
  }
}

// Triangles of the least area that the grid allows, and as long as it allows.
void draw_lattice(Canvas& canvas, Sketch& sketch) {
  Random& random = canvas.random();
  const Grid grid = lay_binary_grid(canvas);
  const std::int64_t longest = 2 * grid.size;
  const std::int64_t least = random.one_in(2) ? 1 : longest - longest / 4;
  Cell d{random.between(least, longest), random.between(least, longest)};
  Cell e{};
  std::tie(d, e) = with_unit_partner(d);
  if (2 * e.x > d.x) e = {d.x - e.x, d.y - e.y};

  const std::int64_t flip = random.sign();
  const Cell start = start_for(random, grid.size, {d.x, flip * d.y});
  const auto at = [&](Cell c) { return grid.at(canvas, {start.x + c.x, start.y + flip * c.y}); };
  const Cell mirrored{d.x - e.x, d.y - e.y};
  const std::array<Cell, 3> inner{e, mirrored, Cell{2 * e.x, 2 * e.y}};
  const std::size_t first = sketch.line.size() == 3 ? random.below(2) : 0;
  for (std::size_t i = 1; i + 1 < sketch.line.size(); ++i) {
    sketch.line[i] = at(inner[(first + i - 1) % inner.size()]);
  }
  sketch.line.front() = at({0, 0});
  sketch.line.back() = at(d);
  scatter(canvas, sketch.free);
}

void draw_exactly_collinear(Canvas& canvas, Sketch& sketch) {
  const Space& space = canvas.space();
  if (is_float(space.type()) && !space.is_whole() && space.holds(0.0) &&
      !canvas.random().one_in(3)) {
    return collinear_through_origin(canvas, sketch);
  }
  const Grid grid = lay_binary_grid(canvas);
  const int bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(grid.size)));
  collinear_cells(canvas, sketch, grid, grid.size >> canvas.random().between(0, bits));
}

}  // namespace seamfuzz::fuzz
