// The families whose points lie on or near one plane.

#include "fuzz/generators/styles.hpp"

namespace seamfuzz::fuzz {

namespace {

Point3d any_cell(Random& random, std::int64_t most) {
  return make_point<Point3d>(
      [&](auto) { return static_cast<double>(random.between(-most, most)); });
}

struct PlaneFigure {
  using Point = Point3d;

  // Within the anchors' triangle, or at the corner that makes a parallelogram of it.
  template <class Draw, class Disturb>
  static void span(Sampler& sampler, std::vector<Point3d>& points, Draw draw, Disturb disturb) {
    std::generate_n(points.begin(), 3, draw);
    for (std::size_t i = 3; i < points.size(); ++i) {
      const Point3d on_edge = along(points[0], points[1], sampler.fraction());
      const Point3d p = sampler.random().one_in(4) ? points[0] - points[1] + points[2]
                                                   : along(on_edge, points[2], sampler.fraction());
      points[i] = disturb(sampler.space().snap(p));
    }
  }

  // Whole multiples of two steps, from one start.
  static void fill_cells(Sampler& sampler, Sampled3d& sampled, const Grid& grid,
                         std::int64_t most) {
    Random& random = sampler.random();
    most = std::clamp<std::int64_t>(most, 1, std::max<std::int64_t>(grid.size / 2, 1));
    const std::int64_t count = std::max<std::int64_t>(grid.size / 2 / most, 1);
    const Point3d u = any_cell(random, most);
    const Point3d v = any_cell(random, most);
    const Point3d start = any_cell(random, std::max<std::int64_t>(grid.size - 2 * most * count, 0));
    for (Point3d& p : sampled.locus) {
      const Point3d times = any_cell(random, count);
      p = grid.at(sampler, start + u * times.x + v * times.y);
    }
    scatter(sampler, sampled.free);
  }
};

// Tetrahedra of the least volume that the grid allows, and as long as it allows. Adding a multiple
// of one edge to another keeps the volume.
void draw_plane_lattice(Sampler& sampler, Sampled3d& sampled) {
  Random& random = sampler.random();
  const Grid grid = lay_binary_grid(sampler);
  std::array<Point3d, 3> edges{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  for (std::size_t i = 0;; i = (i + 1) % 3) {
    const auto times = static_cast<double>(random.between(1, 3));
    const Point3d longer = edges[i] + edges[(i + 1 + random.below(2)) % 3] * times;
    if (reach(longer) > static_cast<double>(grid.size)) break;
    edges[i] = longer;
  }
  const auto mirror = make_point<Point3d>([&](auto) { return static_cast<double>(random.sign()); });
  const std::array cells{Point3d{},           edges[0],           edges[1], edges[2],
                         edges[0] - edges[1], edges[1] - edges[2]};
  for (std::size_t i = 0; i < sampled.locus.size(); ++i) {
    sampled.locus[i] = grid.at(sampler, make_point<Point3d>([&](auto axis) {
                                 return cells[i % cells.size()].*axis * mirror.*axis;
                               }));
  }
  scatter(sampler, sampled.free);
}

// A floor, a wall at any angle, or a ramp on which two coordinates are equal. Each is a plane
// whatever the digits, until a point is moved off it.
void draw_axis_aligned_plane(Sampler& sampler, Sampled3d& sampled) {
  Random& random = sampler.random();
  sampler.choose_frame();
  constexpr std::array axes{&Point3d::x, &Point3d::y, &Point3d::z, &Point3d::x};
  const std::size_t k = random.below(3);
  const std::size_t sort = random.below(3);
  const std::array posts{sampler.any_point<Point3d>(), sampler.any_point<Point3d>()};
  for (std::size_t i = 0; Point3d & p : sampled.locus) {
    p = sampler.any_point<Point3d>();
    if (sort == 0) p.*axes[k] = posts[0].*axes[k];
    if (sort == 1)
      p = make_point<Point3d>(
          [&](auto axis) { return (axis == axes[k] ? p : posts[i % 2]).*axis; });
    if (sort == 2) p.*axes[k] = p.*axes[k + 1];
    if (random.one_in(8)) p = sampler.nudge(p, sampler.space());
    ++i;
  }
  scatter(sampler, sampled.free);
}

Offset offset_from_plane(Point3d point, std::array<Point3d, 4> others) {
  const double unit = rebase(point, std::span(others).first(3));
  const Point3d n = cross(others[1] - others[0], others[2] - others[0]);
  return {n * (1 / length(n)), -dot(n, others[0]) / length(n) * unit};
}

constexpr std::array<Family, 13> coplanar_table{{
    {"small-integers", draw_small_integers<PlaneFigure>},
    {"short-decimals", draw_decimals<PlaneFigure>},
    {"uniform", draw_uniform<PlaneFigure>},
    {"near-plane", draw_near<PlaneFigure>},
    {"off-plane", draw_off<PlaneFigure>},
    {"exactly-coplanar", draw_exactly<PlaneFigure>},
    {"lattice", draw_plane_lattice},
    {"axis-aligned", draw_axis_aligned_plane},
    {"repeated", draw_repeated<PlaneFigure>},
    {"far-and-small", draw_far_and_small<PlaneFigure>},
    {"range-corners", draw_range_corners<PlaneFigure>},
    {"mixed-magnitudes", draw_mixed_magnitudes<PlaneFigure>},
    {"powers-of-two", draw_powers_of_two<PlaneFigure>},
}};

}  // namespace

const Locus coplanar_locus{coplanar_table, offset_from_plane};

}  // namespace seamfuzz::fuzz
