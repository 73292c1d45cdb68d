// Points of doubles, which is how cases and levels hold them, and rough arithmetic on them. Results
// may round or overflow, so no verdict rests on any of this.
#pragma once

#include <seamfuzz/values.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <span>

namespace seamfuzz {

using Point2d = Point<double>;
using Point3d = Point3<double>;
using Points2d = Points<double>;
using Points3d = std::span<const Point3d>;
using Triangle3d = Triangle3<double>;

inline constexpr std::array axes3d{&Point3d::x, &Point3d::y, &Point3d::z};

template <class P>
concept DoublePoint = std::same_as<P, Point2d> || std::same_as<P, Point3d>;

// The point whose coordinates are f(&P::x), f(&P::y) and so on, called in that order.
template <DoublePoint P, class F>
constexpr P make_point(F f) {
  if constexpr (std::same_as<P, Point2d>) {
    return {f(&P::x), f(&P::y)};
  } else {
    return {f(&P::x), f(&P::y), f(&P::z)};
  }
}

// A point of the plane has a z of zero.
constexpr Point3d in_space(Point2d p) { return {p.x, p.y, 0}; }
constexpr Point3d in_space(Point3d p) { return p; }
template <DoublePoint P>
constexpr P from_space(Point3d p) {
  return make_point<P>(
      [&](auto axis) { return axis == &P::x ? p.x : (axis == &P::y ? p.y : p.z); });
}

template <DoublePoint P>
constexpr P operator+(P a, P b) {
  return make_point<P>([&](auto axis) { return a.*axis + b.*axis; });
}
template <DoublePoint P>
constexpr P operator-(P a, P b) {
  return make_point<P>([&](auto axis) { return a.*axis - b.*axis; });
}
template <DoublePoint P>
constexpr P operator*(P a, double k) {
  return make_point<P>([&](auto axis) { return a.*axis * k; });
}
constexpr double dot(Point2d a, Point2d b) { return a.x * b.x + a.y * b.y; }
constexpr double dot(Point3d a, Point3d b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr double cross(Point2d a, Point2d b) { return a.x * b.y - a.y * b.x; }
constexpr Point3d cross(Point3d a, Point3d b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// a turned and stretched by the complex number `by`.
constexpr Point2d turned(Point2d a, Point2d by) {
  return {a.x * by.x - a.y * by.y, a.x * by.y + a.y * by.x};
}
constexpr Point2d turned_left(Point2d a) { return {-a.y, a.x}; }

// The first is the same on every machine. The second does not overflow or underflow on the way.
template <DoublePoint P>
double length(P a) {
  return std::sqrt(dot(a, a));
}
inline double careful_length(Point2d a) { return std::hypot(a.x, a.y); }
inline double careful_length(Point3d a) { return std::hypot(a.x, a.y, a.z); }

// The largest magnitude of a coordinate.
inline double reach(Point2d a) { return std::max(std::abs(a.x), std::abs(a.y)); }
inline double reach(Point3d a) { return std::max({std::abs(a.x), std::abs(a.y), std::abs(a.z)}); }

// Of length one, or zero if `a` is.
inline Point3d unit_vector(Point3d a) {
  const double size = reach(a);
  if (size == 0) return a;
  a = make_point<Point3d>([&](auto axis) { return a.*axis / size; });
  return a * (1 / length(a));
}

// The axis on which it is longest.
inline std::size_t main_axis(Point3d a) {
  return std::abs(a.x) == reach(a) ? 0 : (std::abs(a.y) == reach(a) ? 1 : 2);
}

// Without that coordinate. A face whose normal points along the axis is then counter-clockwise.
inline Point2d without_axis(std::size_t axis, Point3d p) {
  return {p.*axes3d[(axis + 1) % 3], p.*axes3d[(axis + 2) % 3]};
}

// (b - a) / 2, which cannot overflow.
template <DoublePoint P>
constexpr P half_step(P a, P b) {
  return b * 0.5 - a * 0.5;
}

// The unit vector toward the triangle's front, or zero if it is flat.
inline Point3d normal_of(const Triangle3d& face) {
  return unit_vector(
      cross(unit_vector(half_step(face[0], face[1])), unit_vector(half_step(face[0], face[2]))));
}

// The point a fraction t of the way from a to b.
template <DoublePoint P>
P along(P a, P b, double t) {
  const P step = b - a;
  return std::isfinite(reach(step)) ? a + step * t : a * (1 - t) + b * t;
}

// A point of the unit circle, a share `turns` of the way round, without the maths library, whose
// last bit differs between machines. The pace is nearly even.
inline Point2d on_circle(double turns) {
  const double quarters = 4 * (turns - std::floor(turns));
  const double t = quarters - std::floor(quarters);
  Point2d p{(1 - t * t) / (1 + t * t), 2 * t / (1 + t * t)};
  for (int i = 0; i < static_cast<int>(quarters); ++i) p = turned_left(p);
  return p;
}

}  // namespace seamfuzz
