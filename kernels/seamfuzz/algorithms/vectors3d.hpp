// Vectors and shots in space, in any arithmetic.
#pragma once

#include <seamfuzz/concepts.hpp>

#include <cstddef>

namespace seamfuzz {

template <class K>
using Vector3Of = Point3<typename K::Number>;

template <class K>
constexpr Vector3Of<K> difference3d(const Point3Of<K>& to, const Point3Of<K>& from) {
  using N = typename K::Number;
  return combine(to, from, [](auto x, auto y) { return N(x) - N(y); });
}

// The point as seen from the origin.
template <class K>
constexpr Vector3Of<K> vector3d(const Point3Of<K>& p) {
  using N = typename K::Number;
  return {N(p.x), N(p.y), N(p.z)};
}

// 0 is x, and the axes repeat.
template <class T>
constexpr const T& on_axis(const Point3<T>& p, std::size_t axis) {
  return axis % 3 == 0 ? p.x : (axis % 3 == 1 ? p.y : p.z);
}

template <class T>
constexpr Point<T> seen_along(std::size_t axis, const Point3<T>& p) {
  return {on_axis(p, axis + 1), on_axis(p, axis + 2)};
}

template <class K>
constexpr Vector3Of<K> cross3d(const K& kernel, const Vector3Of<K>& u, const Vector3Of<K>& v) {
  return {kernel.cross({u.y, u.z}, {v.y, v.z}), kernel.cross({u.z, u.x}, {v.z, v.x}),
          kernel.cross({u.x, u.y}, {v.x, v.y})};
}

template <class N>
constexpr N dot3d(const Point3<N>& u, const Point3<N>& v) {
  return u.x * v.x + u.y * v.y + u.z * v.z;
}

template <class K>
constexpr Vector3Of<K> normal3d(const K& kernel, const TriangleOf<K>& face) {
  return cross3d(kernel, difference3d<K>(face[1], face[0]), difference3d<K>(face[2], face[0]));
}

// Whether some are positive and some negative.
constexpr bool are_opposed(Sign a, Sign b, Sign c) {
  const auto has = [&](Sign sign) { return a == sign || b == sign || c == sign; };
  return has(Sign::positive) && has(Sign::negative);
}

// The points from + t * step, for t from 0 to 1, or without end in a ray.
template <class T>
struct Shot3 {
  static constexpr Shot3 segment(Point3<T> from, Point3<T> to) { return {from, to, false}; }
  static constexpr Shot3 ray(Point3<T> origin, Point3<T> direction) {
    return {origin, direction, true};
  }

  template <class K>
  constexpr Vector3Of<K> step() const {
    return is_ray ? vector3d<K>(aim) : difference3d<K>(aim, from);
  }

  Point3<T> from;
  Point3<T> aim;  // the far end, or the direction
  bool is_ray;
};

template <class K>
using ShotOf = Shot3<typename K::Coordinate>;

}  // namespace seamfuzz
