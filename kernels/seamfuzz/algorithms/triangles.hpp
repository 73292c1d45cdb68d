// Do two closed triangles in space meet? Each method is right whenever the kernel is.
#pragma once

#include <seamfuzz/algorithms/meets.hpp>

#include <algorithm>

namespace seamfuzz {

// Some edge of one meets the other.
template <SEAMFUZZ_TYPE(PolynomialKernel) K>
constexpr bool six_edges(const K& kernel, const TriangleOf<K>& one, const TriangleOf<K>& other) {
  for (std::size_t i = 0; i < 3; ++i) {
    if (meets(kernel, ShotOf<K>::segment(one[i], one[(i + 1) % 3]), other) ||
        meets(kernel, ShotOf<K>::segment(other[i], other[(i + 1) % 3]), one))
      return true;
  }
  return false;
}

// They are apart if their shadows are: on a normal, on the cross product of an edge of each, or,
// for triangles in one plane, on that of a normal and an edge. Requires that neither is flat.
template <SEAMFUZZ_TYPE(NumberKernel) K>
constexpr bool separating_axes(const K& kernel, const TriangleOf<K>& one,
                               const TriangleOf<K>& other) {
  using Vector = Vector3Of<K>;
  const auto each = [](const TriangleOf<K>& to, const TriangleOf<K>& from) {
    return std::array{difference3d<K>(to[0], from[0]), difference3d<K>(to[1], from[1]),
                      difference3d<K>(to[2], from[2])};
  };
  const std::array corners{each(one, {one[0], one[0], one[0]}),
                           each(other, {one[0], one[0], one[0]})};
  const std::array edges{each({one[1], one[2], one[0]}, one),
                         each({other[1], other[2], other[0]}, other)};
  const auto separates = [&](const Vector& axis) {
    const auto shadow = [&](const std::array<Vector, 3>& v) {
      return std::minmax({dot3d(v[0], axis), dot3d(v[1], axis), dot3d(v[2], axis)});
    };
    const auto first = shadow(corners[0]);
    const auto second = shadow(corners[1]);
    return first.second < second.first || second.second < first.first;
  };
  for (const std::array<Vector, 3>& sides : edges) {
    const Vector normal = cross3d(kernel, sides[0], sides[1]);
    if (separates(normal)) return false;
    for (const Vector& side : sides) {
      if (separates(cross3d(kernel, normal, side))) return false;
    }
  }
  for (const Vector& u : edges[0]) {
    for (const Vector& v : edges[1]) {
      if (separates(cross3d(kernel, u, v))) return false;
    }
  }
  return true;
}

}  // namespace seamfuzz
