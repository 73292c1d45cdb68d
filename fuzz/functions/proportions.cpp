#include "fuzz/functions/proportions.hpp"

#include <algorithm>
#include <numbers>
#include <vector>

#include "oracle/hull_flaws.hpp"
#include "oracle/oracle.hpp"
#include "values/positions.hpp"
#include "values/region.hpp"

namespace seamfuzz::fuzz {
namespace {

// From 0 to 180, or 0 if either has no length.
double degrees_between(Point3d u, Point3d v) {
  if (reach(u) == 0 || reach(v) == 0) return 0;
  u = make_point<Point3d>([&](auto axis) { return u.*axis / reach(u); });
  v = make_point<Point3d>([&](auto axis) { return v.*axis / reach(v); });
  return std::atan2(length(cross(u, v)), dot(u, v)) * 180 / std::numbers::pi;
}

double distance_between(Point3d a, Point3d b) {
  return std::hypot(b.x - a.x, b.y - a.y, b.z - a.z);
}

template <class At>
Proportions proportions_of_ring(std::size_t size, At at) {
  Proportions result;
  for (std::size_t i = 0; i < size; ++i) {
    const Point3d corner = at((i + 1) % size);
    result.shortest_edge = std::min(result.shortest_edge, distance_between(at(i), corner));
    result.least_angle =
        std::min(result.least_angle,
                 degrees_between(half_step(corner, at(i)), half_step(corner, at((i + 2) % size))));
  }
  return result;
}

// Parallel segments that are well apart do not meet at any angle.
double meeting_angle(Point3d from, Point3d to, Point3d a, Point3d b) {
  const auto to_wall = [&](Point3d p, Point3d q) {
    const double angle = degrees_between(half_step(p, q), half_step(a, b));
    return std::min(angle, 180 - angle);
  };
  if (from == to) return INFINITY;
  const double angle = to_wall(from, to);
  if (angle >= 1) return angle;
  const bool is_apart =
      std::min({to_wall(a, from), to_wall(a, to), to_wall(b, from), to_wall(b, to)}) >= 1 &&
      oracle::segments(from_space<Point2d>(from), from_space<Point2d>(to), from_space<Point2d>(a),
                       from_space<Point2d>(b)) == Contact::disjoint;
  return is_apart ? INFINITY : angle;
}

// Nor does a shot that runs well clear of the plane.
double meeting_angle(Point3d from, Point3d to, const Triangle3d& face) {
  if (from == to) return INFINITY;
  const Point3d normal = normal_of(face);
  const auto rise = [&](Point3d p, Point3d q) {
    return 90 - degrees_between(half_step(p, q), normal);
  };
  const double angle = std::abs(rise(from, to));
  const auto [least, most] =
      std::minmax({rise(face[0], from), rise(face[0], to), rise(face[1], from), rise(face[1], to),
                   rise(face[2], from), rise(face[2], to)});
  return angle < 1 && (least >= 1 || most <= -1) ? INFINITY : angle;
}

Proportions least_of(const Proportions& a, const Proportions& b) {
  return {std::min(a.shortest_edge, b.shortest_edge), std::min(a.least_angle, b.least_angle)};
}

Proportions proportions_of_region(PointSpan call) {
  Proportions result;
  for (const RingPlace ring : closed_rings(call.xy(), 1)) {
    const auto at = [&](std::size_t i) { return call.in_space(ring.first + i); };
    result = least_of(result, proportions_of_ring(ring.size, at));
  }
  return result;
}

Proportions proportions_of_faces(const Signature& signature, PointSpan call) {
  const std::size_t first = signature.first_shape() == Shape::triangle ? 0 : signature.lead();
  const Triangles<double> faces = as_triangles(call.xyz().subspan(first));
  Proportions result;
  for (const Triangle3d& face : faces)
    result = least_of(result, proportions_of_ring(3, [&](std::size_t i) { return face[i]; }));
  if (!signature.shoots_in_space()) return result;
  const PointList positions = positions_of(signature, call);
  return {
      result.shortest_edge,
      std::min(result.least_angle, meeting_angle(positions.xyz()[0], positions.xyz()[1], faces[0])),
      signature.is_direction(1) ? distance_between({}, call.xyz()[1]) : INFINITY};
}

}  // namespace

Proportions proportions_of(const Signature& signature, PointSpan call) {
  if (signature.has_faces() || signature.has_mesh()) return proportions_of_faces(signature, call);
  if (signature.has_region()) return proportions_of_region(call);
  if (signature.returns == Returns::faces)
    return {oracle::mean_thickness(oracle::Hull3d(call.xyz()))};
  const auto at = [&](std::size_t i) { return call.in_space(i); };
  const std::size_t lead = signature.lead();
  if (signature.has_ring())
    return proportions_of_ring(call.size() - lead, [&](std::size_t i) { return at(lead + i); });
  switch (signature.first_shape()) {
    case Shape::point: return {distance_between(at(1), at(2))};
    case Shape::line: return {distance_between(at(0), at(1))};
    case Shape::shot:
      return {distance_between(at(2), at(3)), meeting_angle(at(0), at(1), at(2), at(3))};
    case Shape::segment:
      return {std::min(distance_between(at(0), at(1)), distance_between(at(2), at(3))),
              meeting_angle(at(0), at(1), at(2), at(3))};
    case Shape::cloud: {
      const std::vector<std::size_t> corners = oracle::hull(call.xy());
      return proportions_of_ring(corners.size(), [&](std::size_t i) { return at(corners[i]); });
    }
    default: return proportions_of_ring(signature.least_points() - 1, at);
  }
}

}  // namespace seamfuzz::fuzz
