// What the faults in hulls and decompositions share: exact answers.
#pragma once

#include <seamfuzz/adapter.hpp>
#include <seamfuzz/algorithms/cutting_planes.hpp>
#include <seamfuzz/algorithms/ear_clipping.hpp>
#include <seamfuzz/algorithms/quickhull.hpp>
#include <seamfuzz/kernels/adaptive.hpp>
#include <seamfuzz/kernels/exact.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace seamfuzz::planted {

using Point3f = Point3<float>;
using Point3d = Point3<double>;
using Piece3d = std::vector<Point3d>;

template <class T>
std::vector<Triangle3<T>> hull_of(const std::vector<Point3<T>>& points) {
  std::vector<Triangle3<T>> faces;
  const auto at = [&](int i) { return points[static_cast<std::size_t>(i)]; };
  for (const auto& [a, b, c] : quickhull(Adaptive<T>{}, points))
    faces.push_back({at(a), at(b), at(c)});
  return faces;
}

template <class T>
std::vector<std::vector<Point<T>>> pieces_of(Points<T> ring) {
  return hertel_mehlhorn(Adaptive<T>{}, ring);
}

template <class T>
std::vector<Piece3d> pieces_of(Triangles<T> mesh) {
  return cutting_planes(Exact<T>{}, mesh);
}

}  // namespace seamfuzz::planted
