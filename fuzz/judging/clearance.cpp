#include "fuzz/judging/clearance.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "fuzz/functions/proportions.hpp"
#include "values/positions.hpp"
#include "values/region.hpp"

namespace seamfuzz::fuzz {
namespace {

// Good to 2^-60 of the longest side, and it neither overflows nor underflows.
double rough_height(Point3d a, Point3d b, Point3d c) {
  using Vector = std::array<long double, 3>;
  const auto step = [](Point3d from, Point3d to) {
    return Vector{0.0L + to.x - from.x, 0.0L + to.y - from.y, 0.0L + to.z - from.z};
  };
  const auto square = [](const Vector& v) { return v[0] * v[0] + v[1] * v[1] + v[2] * v[2]; };
  const Vector u = step(a, b);
  const Vector v = step(a, c);
  const long double area =
      square({u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]});
  if (area == 0) return 0;
  return static_cast<double>(
      std::sqrt(area / std::max({square(u), square(v), square(step(b, c))})));
}

double least_height(PointSpan points, std::size_t first) {
  double least = INFINITY;
  for (std::size_t i = first; i < points.size(); ++i) {
    for (std::size_t j = first; j < i; ++j) {
      for (std::size_t k = first; k < j && least > 0; ++k)
        least = std::min(least,
                         rough_height(points.in_space(i), points.in_space(j), points.in_space(k)));
    }
  }
  return least;
}

// A region has so many corners that some are roughly in line by chance. So they count only with the
// query, or if they are all but in line, which misleads code that cuts the region into triangles.
double least_height_in_region(PointSpan call) {
  double least = INFINITY;
  std::vector<Point2d> corners;
  for (const auto [first, size] : closed_rings(call.xy(), 1)) {
    for (std::size_t i = first; i < first + size; ++i) {
      least =
          std::min(least, rough_height(call.in_space(0), call.in_space(i), call.in_space(i + 1)));
      if (std::ranges::count(corners, call.xy()[i]) == 0) corners.push_back(call.xy()[i]);
    }
  }
  const double among_corners = least_height(corners, 0);
  return among_corners < 0x1p-12 * call.width() ? std::min(least, among_corners) : least;
}

// A volume rounds by an ulp of the cube of the extent, whatever its shape. So this, rather than a
// height, says whether rounding can reach it.
double least_thickness(const Signature& signature, PointSpan call, double extent) {
  long double least = INFINITY;
  for (const std::array<Point3d, 4>& p : tetrahedra_of(signature, call)) {
    const auto at = [&](std::size_t i, std::size_t k) {
      return 0.0L + p[1 + i % 3].*axes3d[k] - p[0].*axes3d[k];
    };
    long double volume = 0;
    for (std::size_t i = 0; i < 3; ++i)
      volume += at(i, 0) * (at(i + 1, 1) * at(i + 2, 2) - at(i + 1, 2) * at(i + 2, 1));
    least = std::min(least, std::abs(volume));
  }
  return static_cast<double>(4 * least / extent / extent);
}

}  // namespace

std::vector<std::array<Point3d, 4>> tetrahedra_of(const Signature& signature, PointSpan points) {
  const PointList positions = positions_of(signature, points);
  const std::vector<Point3d>& p = positions.xyz();
  std::vector<std::array<Point3d, 4>> all;
  if (!signature.has_mesh()) {
    for (std::size_t i = 0; i < p.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        for (std::size_t k = 0; k < j; ++k) {
          for (std::size_t l = 0; l < k; ++l) all.push_back({p[i], p[j], p[k], p[l]});
        }
      }
    }
    return all;
  }
  const double step = std::min(points.width(), DBL_MAX);
  for (const Triangle3d& face : as_triangles(Points3d(p).subspan(1))) {
    all.push_back({p[0], face[0], face[1], face[2]});
    for (std::size_t i = 0; i < 9; ++i) {
      const Point3d a = face[i / 3];
      const Point3d b = face[(i / 3 + 1) % 3];
      const auto axis = axes3d[i % 3];
      // Each edge comes twice, and one along the axis is seen as a point.
      if (!(a < b) || make_point<Point3d>([&](auto k) { return (k == axis ? a : b).*k; }) == a)
        continue;
      Point3d ahead = p[0];
      ahead.*axis -= std::copysign(step, ahead.*axis);
      all.push_back(
          {p[0], ahead, ahead.*axis > p[0].*axis ? a : b, ahead.*axis > p[0].*axis ? b : a});
    }
  }
  return all;
}

// A formula is off by a few ulps of its differences. One that solves for a point's place in a
// triangle magnifies that by up to the square of the slenderness, and one that computes a position
// adds an ulp of the coordinates. Integers are exact unless they go through a double.
double Clearance::rounding_in(Type type) const {
  double of_extent = 0x1p-52 * extent;
  double of_reach = 0x1p-52 * reach;
  if (!is_integer(type)) {
    of_reach = ulp(type, reach);
    of_extent = type == Type::q16 ? 0x1p-16 * extent : ulp(type, extent);
  }
  return 4 * slenderness * std::max(of_reach, of_extent * slenderness);
}

// Multiplied out, a determinant errs by an ulp of its reach to the power of its degree.
double Clearance::cancelling_width(const Function& function) const {
  double bound = 16;
  for (int i = 1; i < function.signature->degree(); ++i) bound *= std::max(1.0, reach / extent);
  return bound;
}

Clearance clearance_of(const Function& function, PointSpan call, double depth) {
  const Signature& signature = *function.signature;
  const double extent = std::min(width_of(signature, call), DBL_MAX);
  Clearance result{depth, std::min(depth, extent), extent, call.reach()};
  const bool is_sign = signature.returns == Returns::sign;
  if (signature.builds_collider()) {
    result.rounding = result.rounding_in(function.name.type);
    return result;
  }
  if (signature.has_faces()) {
    if (signature.is_direction(1)) result.reach = PointSpan(positions_of(signature, call)).reach();
    result.slenderness = 2;
    if (depth > 0 && has_few_points(signature, call))
      result.distance = std::min(result.distance, least_thickness(signature, call, extent));
    // A sliver's normal rounds, which moves the hit off its plane.
    if (signature.shoots_in_space() && depth > 0) {
      const PointSpan face(call.coordinates().subspan(6), 3, 3);
      if (face.width() > 0)
        result.distance =
            std::min(result.distance, depth * (4 * least_height(face, 0) / face.width()));
    }
  } else if (signature.last_shape() == Shape::triangle || (is_sign && !signature.is_turn())) {
    const double height = least_height(call, is_sign ? 0 : 1);
    result.slenderness = height > 0 ? std::max(1.0, result.extent / (2 * height)) : INFINITY;
  }
  if (!is_sign && signature.dimension == 2 && signature.returns != Returns::measure &&
      has_few_points(signature, call) && depth > 0) {
    result.distance =
        std::min(result.distance,
                 signature.has_region() ? least_height_in_region(call) : least_height(call, 0));
  }
  result.rounding = result.rounding_in(function.name.type);
  return result;
}

Clearance clearance_of(const Evaluation& evaluation, const Failure& failure) {
  const auto of_call = [&](std::size_t i) {
    const PointSpan call = evaluation.points(i);
    // NaN has no depth.
    return clearance_of(evaluation.function(), call,
                        failure.kind == Kind::non_finite
                            ? evaluation.target().operation->margin(call)
                            : failure.depth);
  };
  Clearance nearest = of_call(failure.call.value_or(0));
  for (std::size_t i = 1; !failure.call && i < evaluation.size() && nearest.distance > 0; ++i) {
    if (const Clearance other = of_call(i); other.width() < nearest.width()) nearest = other;
  }
  return nearest;
}

bool is_ordinary(const Evaluation& evaluation, const Failure& failure) {
  const double extent = width_of(*evaluation.function().signature, evaluation.points_of(failure));
  const auto of_call = [&](std::size_t i) {
    return proportions_of(*evaluation.function().signature, evaluation.points(i))
        .is_ordinary(extent);
  };
  if (failure.call) return of_call(*failure.call);
  for (std::size_t i = 0; i < evaluation.size(); ++i) {
    if (!of_call(i)) return false;
  }
  return true;
}

}  // namespace seamfuzz::fuzz
