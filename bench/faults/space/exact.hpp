// What the faults in space share: exact answers, and vectors in doubles.
#pragma once

#include <seamfuzz/adapter.hpp>
#include <seamfuzz/algorithms/insphere.hpp>
#include <seamfuzz/algorithms/point_in_mesh.hpp>
#include <seamfuzz/algorithms/ray_cast3d.hpp>
#include <seamfuzz/algorithms/triangles.hpp>
#include <seamfuzz/kernels/adaptive.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace seamfuzz::planted {

using Point3f = Point3<float>;
using Point3d = Point3<double>;
using Point3i = Point3<std::int32_t>;
using Point3l = Point3<std::int64_t>;

template <class T>
bool segment_meets(Point3<T> from, Point3<T> to, const Triangle3<T>& face) {
  return meets(Adaptive<T>{}, Shot3<T>::segment(from, to), face);
}

template <class T>
bool ray_meets(Point3<T> origin, Point3<T> direction, const Triangle3<T>& face) {
  return meets(Adaptive<T>{}, Shot3<T>::ray(origin, direction), face);
}

// 1 in front of the face, 0 in its plane, and -1 behind it.
template <class T>
int side_of(const Triangle3<T>& face, Point3<T> p) {
  return static_cast<int>(orient3d(Adaptive<T>{}, face[0], face[1], face[2], p));
}

// 1 if the direction points the way the face does, 0 if it is parallel to the face, and else -1.
template <class T>
int heading_of(const Triangle3<T>& face, Point3<T> direction) {
  return static_cast<int>(Adaptive<T>{}.sign_of([&]<class A>(const A& arithmetic) {
    return dot3d(normal3d(arithmetic, face), vector3d<A>(direction));
  }));
}

// The least and the greatest coordinate of the face on an axis.
template <class T>
std::pair<T, T> extent_of(const Triangle3<T>& face, std::size_t axis) {
  return std::minmax({on_axis(face[0], axis), on_axis(face[1], axis), on_axis(face[2], axis)});
}

template <class T>
Point3d rounded_difference(Point3<T> to, Point3<T> from) {
  return difference3d<Textbook<T, double>>(to, from);
}

template <class T>
Point3d rounded_normal(const Triangle3<T>& face) {
  return normal3d(Textbook<T, double>{}, face);
}

inline double length_of(Point3d v) { return std::sqrt(dot3d(v, v)); }

// Declares the conventions of meets() and ray_cast3d().
inline void declare_closed_shot(Declaration& shot) {
  shot.boundary(Boundary::closed).two_sided().ends_count(true, true).coplanar_hits(true);
}

}  // namespace seamfuzz::planted
