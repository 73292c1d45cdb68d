// The families whose points lie on or near one circle.

#include "fuzz/generators/styles.hpp"

namespace seamfuzz::fuzz {

namespace {

// A Gaussian integer that is not zero, with parts of at most that size.
Point2d any_gaussian(Random& random, std::int64_t most) {
  most = std::max<std::int64_t>(most, 1);
  return {static_cast<double>(random.between<std::int64_t>(1, most)),
          static_cast<double>(random.between(-most, most))};
}

struct CircleFigure {
  using Point = Point2d;

  // Inversion about one anchor turns the circle into a line, on which a point is easily chosen.
  template <class Draw, class Disturb>
  static void span(Sampler& sampler, std::vector<Point2d>& points, Draw draw, Disturb disturb) {
    std::generate_n(points.begin(), 3, draw);
    Point2d pole = points[0];
    Point2d from = points[1];
    // The arc that faces an obtuse angle may lie far outside the range.
    if (dot(half_step(pole, from), half_step(pole, points[2])) < 0) std::swap(pole, from);
    const double size = std::max(reach(half_step(pole, from)), reach(half_step(pole, points[2])));
    const auto inverse = [](Point2d v) { return v * (1 / dot(v, v)); };
    const auto image = [&](Point2d p) { return inverse(half_step(pole, p) * (1 / size)); };
    for (std::size_t i = 3; i < points.size(); ++i) {
      const Point2d half = inverse(along(image(from), image(points[2]), sampler.fraction())) * size;
      points[i] = disturb(sampler.space().snap(pole + half * 2));
    }
  }

  // A product of Gaussian integers keeps its length when a factor is mirrored or turned by a
  // quarter.
  static void fill_cells(Sampler& sampler, Sampled2d& sampled, const Grid& grid,
                         std::int64_t most) {
    most = std::clamp<std::int64_t>(most, 1, std::max<std::int64_t>(grid.size / 2, 1));
    const Point2d u = any_gaussian(sampler.random(), most);
    const Point2d v = any_gaussian(sampler.random(), grid.size / 2 / most);
    std::vector<Point2d> cells;
    for (Point2d p : {turned(u, v), turned(u, {v.x, -v.y})}) {
      for (int quarter = 0; quarter < 4; ++quarter, p = turned_left(p))
        cells.insert(cells.end(), {p, {p.x, -p.y}});
    }
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    sampler.random().shuffle(cells);
    place_round_centre(sampler, sampled, grid, cells);
  }
};

// A step of one along the tangent adds one to the squared radius, which is the least that a grid
// allows.
void draw_circle_lattice(Sampler& sampler, Sampled2d& sampled) {
  Random& random = sampler.random();
  const Grid grid = lay_binary_grid(sampler);
  const Point2d turn = any_gaussian(random, std::min<std::int64_t>(grid.size / 4, 8));
  const double r = std::max(
      1.0, std::floor(static_cast<double>(grid.size) / reach(turn) / random.uniform(1.5, 3)));
  std::vector<Point2d> cells{{r, 1}, {0, r}, {-r, 0}, {0, -r}, {r, 0}, {-1, r}};
  for (Point2d& p : cells) p = turned(p, turn);
  place_round_centre(sampler, sampled, grid, cells);
}

// The corners of a rectangle are on one circle whatever their digits, as in every grid of points.
void draw_axis_aligned_circle(Sampler& sampler, Sampled2d& sampled) {
  sampler.choose_frame();
  const Point2d a = sampler.any_point();
  const Point2d c = sampler.any_point();
  const std::array corners{a, Point2d{c.x, a.y}, c};
  sample_from<CircleFigure>(sampler, sampled,
                            [&, i = std::size_t{0}]() mutable { return corners[i++ % 3]; });
  if (sampled.locus.size() > 3) {
    const Point2d last{a.x, c.y};
    sampled.locus[3] = sampler.random().one_in(3) ? sampler.nudge(last, sampler.space()) : last;
  }
  scatter(sampler, sampled.free);
}

// Lifted by their squared lengths, the others span a plane n . (x, y, x^2 + y^2) = level.
Offset offset_from_circle(Point3d point, std::array<Point3d, 4> others) {
  const double unit = rebase(point, std::span(others).first(3));
  for (Point3d& p : others) p.z = dot(p, p);
  const Point3d n = cross(others[1] - others[0], others[2] - others[0]);
  const double level = dot(n, others[0]);
  const double slope = length(Point2d{n.x, n.y});
  return {Point3d{n.x, n.y, 0} * (1 / slope),
          -2 * level / (slope + std::sqrt(slope * slope + 4 * n.z * level)) * unit};
}

constexpr std::array<Family, 13> cocircular_table{{
    {"small-integers", draw_small_integers<CircleFigure>},
    {"short-decimals", draw_decimals<CircleFigure>},
    {"uniform", draw_uniform<CircleFigure>},
    {"near-circle", draw_near<CircleFigure>},
    {"off-circle", draw_off<CircleFigure>},
    {"exactly-cocircular", draw_exactly<CircleFigure>},
    {"lattice", draw_circle_lattice},
    {"axis-aligned", draw_axis_aligned_circle},
    {"repeated", draw_repeated<CircleFigure>},
    {"far-and-small", draw_far_and_small<CircleFigure>},
    {"range-corners", draw_range_corners<CircleFigure>},
    {"mixed-magnitudes", draw_mixed_magnitudes<CircleFigure>},
    {"powers-of-two", draw_powers_of_two<CircleFigure>},
}};

}  // namespace

const Locus cocircular_locus{cocircular_table, offset_from_circle};

}  // namespace seamfuzz::fuzz
