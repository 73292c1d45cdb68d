// A ray's direction is stored among the points of its case, but is no position.
#pragma once

#include "values/point_list.hpp"
#include "values/signature.hpp"
#include "values/type.hpp"

namespace seamfuzz {

// The vector times the power of two that brings its longest coordinate within a factor of two of
// `size`. It stays as it is if either is zero.
inline Point3d resized(Point3d vector, double size) {
  if (size == 0 || reach(vector) == 0) return vector;
  const int shift = exponent_of(size) - exponent_of(reach(vector));
  return make_point<Point3d>([&](auto axis) { return std::ldexp(vector.*axis, shift); });
}

// The points, with a direction replaced by a point of its ray about as far off as the other points.
inline PointList positions_of(const Signature& signature, PointSpan points) {
  PointList positions(points);
  if (!signature.is_direction(1) || points.dimension() != 3 || points.size() < 2) return positions;
  std::vector<Point3d>& p = positions.xyz();
  double half = 0;
  for (std::size_t i = 2; i < p.size(); ++i) half = std::max(half, reach(half_step(p[0], p[i])));
  const Point3d step = resized(p[1], half);
  p[1] = make_point<Point3d>(
      [&](auto axis) { return nearest_value(Type::f64, p[0].*axis + 4 * step.*axis); });
  return positions;
}

// The greatest extent of those positions on any axis.
inline double width_of(const Signature& signature, PointSpan points) {
  return signature.is_direction(1) ? PointSpan(positions_of(signature, points)).width()
                                   : points.width();
}

// Takes `origin` from every position.
inline void move_origin(const Signature& signature, PointList& points, Point3d origin) {
  points.visit([&]<class P>(std::vector<P>& all) {
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (!signature.is_direction(i)) all[i] = all[i] - from_space<P>(origin);
    }
  });
}

}  // namespace seamfuzz
