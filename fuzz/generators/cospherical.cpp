// The families whose points lie on or near one sphere.

#include "fuzz/generators/styles.hpp"

namespace seamfuzz::fuzz {

namespace {

// Its coordinates in any order and with any signs, which keeps its length.
Point3d any_image(Random& random, Point3d cell) {
  std::array parts{cell.x, cell.y, cell.z};
  random.shuffle(parts);
  return {random.sign() * parts[0], random.sign() * parts[1], random.sign() * parts[2]};
}

struct SphereFigure {
  using Point = Point3d;

  // Inversion about one anchor turns the sphere into a plane, on which a point is easily chosen.
  template <class Draw, class Disturb>
  static void span(Sampler& sampler, std::vector<Point3d>& points, Draw draw, Disturb disturb) {
    std::generate_n(points.begin(), 4, draw);
    if (sampler.random().one_in(6)) return gather_on_cap(sampler, points, disturb);
    const double size = reach(half_step(points[0], points[1]));
    const auto inverse = [](Point3d v) { return v * (1 / dot(v, v)); };
    const auto image = [&](std::size_t i) {
      return inverse(half_step(points[0], points[i]) * (1 / size));
    };
    for (std::size_t i = 4; i < points.size(); ++i) {
      // Most of the sphere may lie outside the range, but not what is near an anchor.
      Point3d flat = along(image(2), image(3), sampler.fraction());
      Point3d p = points[1];
      for (int tries = 0; tries < 8; ++tries) {
        flat = along(image(1), flat, sampler.random().uniform(0.25, 1));
        p = points[0] + inverse(flat) * (2 * size);
        if (std::max({p.x, p.y, p.z}) <= sampler.space().high() &&
            std::min({p.x, p.y, p.z}) >= sampler.space().low())
          break;
      }
      points[i] = disturb(sampler.space().snap(p));
    }
  }

  // The anchors close together on a large sphere, and the others anywhere on it.
  template <class Disturb>
  static void gather_on_cap(Sampler& sampler, std::vector<Point3d>& points, Disturb disturb) {
    const auto pole = sampler.any_offset<Point3d>();
    const double spread = sampler.random().scale(0x1p-16, 0x1p-2);
    for (std::size_t i = 0; i < points.size(); ++i) {
      const Point3d way = unit_vector(pole + sampler.any_offset<Point3d>() * (i < 4 ? spread : 4));
      points[i] = i < 4 ? sampler.at(way) : disturb(sampler.at(way));
    }
  }

  static void fill_cells(Sampler& sampler, Sampled3d& sampled, const Grid& grid,
                         std::int64_t most) {
    Random& random = sampler.random();
    most = std::clamp<std::int64_t>(most + 1, 1, grid.size);
    const auto cell = make_point<Point3d>(
        [&](auto) { return static_cast<double>(random.between<std::int64_t>(0, most)); });
    std::vector<Point3d> cells(sampled.locus.size());
    for (Point3d& p : cells) p = any_image(random, cell);
    place_round_centre(sampler, sampled, grid, cells);
  }
};

// A step of one along a tangent adds one to the squared radius, which is the least that a grid
// allows.
void draw_sphere_lattice(Sampler& sampler, Sampled3d& sampled) {
  Random& random = sampler.random();
  const Grid grid = lay_binary_grid(sampler);
  const auto side = [&] {
    return std::floor(static_cast<double>(grid.size) * random.uniform(0.3, 1));
  };
  const Point3d cell{side(), side(), 0};
  std::vector<Point3d> cells{any_image(random, cell + Point3d{0, 0, 1})};
  while (cells.size() < sampled.locus.size()) cells.push_back(any_image(random, cell));
  place_round_centre(sampler, sampled, grid, cells);
}

// The corners of a box are on one sphere whatever their digits, as in every grid of points.
void draw_axis_aligned_sphere(Sampler& sampler, Sampled3d& sampled) {
  sampler.choose_frame();
  const std::array ends{sampler.any_point<Point3d>(), sampler.any_point<Point3d>()};
  std::array<std::size_t, 8> corners{0, 1, 2, 3, 4, 5, 6, 7};
  sampler.random().shuffle(corners);
  for (std::size_t i = 0; Point3d & p : sampled.locus) {
    const std::size_t corner = corners[i++];
    p = {ends[corner & 1].x, ends[corner >> 1 & 1].y, ends[corner >> 2].z};
    if (sampler.random().one_in(8)) p = sampler.nudge(p, sampler.space());
  }
  scatter(sampler, sampled.free);
}

// From the first of the others, the sphere is volume * |x|^2 = toward . x.
Offset offset_from_sphere(Point3d point, std::array<Point3d, 4> others) {
  const double unit = rebase(point, others);
  const auto edge = [&](std::size_t i) { return others[1 + i % 3] - others[0]; };
  const double volume = dot(edge(0), cross(edge(1), edge(2)));
  Point3d toward{};
  for (std::size_t i = 0; i < 3; ++i)
    toward = toward + cross(edge(i + 1), edge(i + 2)) * dot(edge(i), edge(i));
  const Point3d slope = others[0] * (-2 * volume) - toward;
  const double level = volume * dot(others[0], others[0]) + dot(toward, others[0]);
  return {unit_vector(slope), 2 * level / (length(slope) + length(toward)) * unit};
}

constexpr std::array<Family, 13> cospherical_table{{
    {"small-integers", draw_small_integers<SphereFigure>},
    {"short-decimals", draw_decimals<SphereFigure>},
    {"uniform", draw_uniform<SphereFigure>},
    {"near-sphere", draw_near<SphereFigure>},
    {"off-sphere", draw_off<SphereFigure>},
    {"exactly-cospherical", draw_exactly<SphereFigure>},
    {"lattice", draw_sphere_lattice},
    {"axis-aligned", draw_axis_aligned_sphere},
    {"repeated", draw_repeated<SphereFigure>},
    {"far-and-small", draw_far_and_small<SphereFigure>},
    {"range-corners", draw_range_corners<SphereFigure>},
    {"mixed-magnitudes", draw_mixed_magnitudes<SphereFigure>},
    {"powers-of-two", draw_powers_of_two<SphereFigure>},
}};

}  // namespace

const Locus cospherical_locus{cospherical_table, offset_from_sphere};

}  // namespace seamfuzz::fuzz
