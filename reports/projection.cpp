#include "reports/projection.hpp"

#include "values/point_list.hpp"

namespace seamfuzz::reports {
namespace {

constexpr double scene_margin = 36;

// From the first point, and scaled by a power of two to about one, so that nothing overflows.
std::vector<Point3d> normalised(const std::vector<Coordinates>& positions) {
  std::vector<Point3d> points;
  points.reserve(positions.size());
  const auto at = [](const Coordinates& p) { return Point3d{p[0], p[1], p.size() > 2 ? p[2] : 0}; };
  const bool is_huge =
      std::ranges::any_of(positions, [&](const auto& p) { return reach(at(p)) > 1e300; });
  for (const Coordinates& p : positions)
    points.push_back(is_huge ? half_step(at(positions[0]), at(p)) : at(p) - at(positions[0]));
  int exponent = 0;
  std::frexp(PointSpan(points).reach(), &exponent);
  for (Point3d& p : points)
    p = make_point<Point3d>([&](auto k) { return std::ldexp(p.*k, -exponent); });
  return points;
}

Point3d middle_of(const std::vector<Point3d>& points) {
  const auto middle = [&](std::size_t k) {
    const auto [low, high] = PointSpan(points).extent(k);
    return (low + high) / 2;
  };
  return {middle(0), middle(1), middle(2)};
}

double radius_about(Point3d middle, const std::vector<Point3d>& points) {
  double most = 0;
  for (const Point3d p : points) most = std::max(most, careful_length(p - middle));
  return most;
}

// Of the circle through the first three, or the sphere through four. The first is the origin.
Point3d centre_of(const std::vector<Point3d>& p, bool is_sphere) {
  const Point3d w = is_sphere ? p[3] : Point3d{0, 0, 1};
  const Point3d sum = cross(p[2], w) * dot(p[1], p[1]) + cross(w, p[1]) * dot(p[2], p[2]) +
                      cross(p[1], p[2]) * (is_sphere ? dot(w, w) : 0);
  return sum * (0.5 / dot(p[1], cross(p[2], w)));
}

// Faces would shrink to a dot beside a shot from afar.
bool shorten_shot(std::vector<Point3d>& p, bool is_ray) {
  const std::vector<Point3d> corners(p.begin() + 2, p.end());
  const Point3d middle = middle_of(corners);
  const Point3d way = unit_vector(p[1] - p[0]);
  const double span = is_ray ? INFINITY : careful_length(p[1] - p[0]);
  const double nearest = std::clamp(dot(middle - p[0], way), 0.0, span);
  const double room = 1.5 * radius_about(middle, corners);
  if (room == 0) return false;
  p[1] = p[0] + way * std::min(span, nearest + room);
  p[0] = p[0] + way * std::max(0.0, nearest - room);
  return nearest > room || (!is_ray && span > nearest + room);
}

// How wide the first few points' triangles look, in all.
double spread(const std::vector<Point2d>& pixels) {
  double sum = 0;
  for (std::size_t i = 0; i < std::min<std::size_t>(pixels.size(), 8); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      for (std::size_t k = 0; k < j; ++k)
        sum += std::sqrt(std::abs(cross(pixels[j] - pixels[i], pixels[k] - pixels[i])));
    }
  }
  return sum;
}

Point2d seen_with(const std::vector<Point2d>& axes, Point3d p) {
  return Point2d{scene_side / 2, scene_side / 2} + axes[0] * p.x + axes[1] * p.y + axes[2] * p.z;
}

std::vector<Point2d> pixels_of(const std::vector<Point2d>& axes,
                               const std::vector<Point3d>& model) {
  std::vector<Point2d> pixels(model.size());
  std::ranges::transform(model, pixels.begin(), [&](Point3d p) {
    return Point2d{std::rint(seen_with(axes, p).x), std::rint(seen_with(axes, p).y)};
  });
  return pixels;
}

std::vector<Point2d> best_view(const std::vector<Point3d>& model) {
  std::vector<Point2d> best;
  for (const double turns : {0.09, 0.41, 0.16, 0.34, 0.59, 0.91, 0.66, 0.84}) {
    // The eye is 30 degrees above the ground.
    const Point2d way = on_circle(turns);
    const std::vector<Point2d> axes{{way.x, way.y / 2}, {way.y, -way.x / 2}, {0, -0.866}};
    if (best.empty() || spread(pixels_of(axes, model)) > 1.1 * spread(pixels_of(best, model)))
      best = axes;
  }
  return best;
}

}  // namespace

Projection project(const Signature& signature, const std::vector<Coordinates>& positions,
                   bool is_flight) {
  Projection result;
  std::vector<Point3d> points = normalised(positions);
  const bool is_spatial = positions[0].size() == 3;
  if (signature.shoots_in_space() && !is_flight && points.size() > 2)
    result.is_shortened = shorten_shot(points, signature.is_direction(1));

  const bool is_round = signature.degree() > 3 && signature.takes(points.size());
  const Point3d centre = is_round ? centre_of(points, is_spatial) : Point3d{};
  const double radius = length(centre);
  Point3d middle = middle_of(points);
  std::vector<Point3d> shown = points;
  const bool shows_whole = is_round && radius <= 1.5 * PointSpan(points).width();
  for (std::size_t i = 0; shows_whole && i < 2 * positions[0].size(); ++i) {
    shown.emplace_back(centre).*axes3d[i / 2] += i % 2 == 0 ? radius : -radius;
    middle = middle_of(shown);
  }
  const double half = is_spatial ? radius_about(middle, shown) : PointSpan(shown).width() / 2;
  const double scale =
      std::isnormal(half) ? (scene_side / 2 - scene_margin + (is_spatial ? 8 : 0)) / half : 0;
  for (Point3d& p : points) p = (p - middle) * scale;

  const std::vector<Point2d> axes =
      is_spatial ? best_view(points) : std::vector<Point2d>{{1, 0}, {0, -1}, {0, 0}};
  result.pixels = pixels_of(axes, points);
  // Browsers draw in floats, so a much larger circle would miss its points.
  if (is_round && radius * scale < 1e5) {
    result.radius = radius * scale;
    result.centre = seen_with(axes, points.emplace_back((centre - middle) * scale));
  }
  if (is_spatial) {
    result.axes = axes;
    result.model = std::move(points);
  }
  return result;
}

}  // namespace seamfuzz::reports
