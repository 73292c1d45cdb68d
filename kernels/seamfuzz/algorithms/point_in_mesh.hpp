// Is a point inside a closed mesh, whose triangles are counter-clockwise as seen from outside?
#pragma once

#include <seamfuzz/algorithms/meets.hpp>

#include <cmath>
#include <optional>

namespace seamfuzz {

template <class K>
using TrianglesOf = Triangles<typename K::Coordinate>;

// The side on which a ray from p along +x passes the edge ab.
template <SEAMFUZZ_TYPE(PolynomialKernel) K>
constexpr Sign side_along_x(const K& kernel, Point3Of<K> p, Point3Of<K> a, Point3Of<K> b) {
  return static_cast<Sign>(kernel.orient(seen_along(0, p), seen_along(0, a), seen_along(0, b)));
}

// Counts the faces that a ray along +x hits; odd is inside.
//
// Flawed by design: a ray through an edge or a vertex counts every face there.
template <SEAMFUZZ_TYPE(PolynomialKernel) K>
constexpr bool ray_parity(const K& kernel, Point3Of<K> p, TrianglesOf<K> mesh) {
  bool inside = false;
  for (const TriangleOf<K>& face : mesh) {
    const std::array sides{side_along_x(kernel, p, face[0], face[1]),
                           side_along_x(kernel, p, face[1], face[2]),
                           side_along_x(kernel, p, face[2], face[0])};
    const int facing =
        static_cast<int>(sides[0]) + static_cast<int>(sides[1]) + static_cast<int>(sides[2]);
    if (facing == 0 || are_opposed(sides[0], sides[1], sides[2])) continue;
    inside ^= facing * static_cast<int>(orient3d(kernel, p, face[0], face[1], face[2])) >= 0;
  }
  return inside;
}

// Sums the signed crossings of that ray, moved aside by (0, ε, ε²) so that it meets no edge. Empty
// if p is on a face. Right whenever the kernel is.
template <SEAMFUZZ_TYPE(PolynomialKernel) K>
constexpr std::optional<int> mesh_crossings(const K& kernel, Point3Of<K> p, TrianglesOf<K> mesh) {
  const auto side = [&](Point3Of<K> a, Point3Of<K> b) {
    if (const Sign sign = side_along_x(kernel, p, a, b); sign != Sign::zero) return sign;
    if (a.z != b.z) return b.z < a.z ? Sign::positive : Sign::negative;
    if (a.y != b.y) return a.y < b.y ? Sign::positive : Sign::negative;
    return Sign::zero;
  };
  int winding = 0;
  for (const TriangleOf<K>& face : mesh) {
    const Sign ahead = orient3d(kernel, p, face[0], face[1], face[2]);
    if (ahead == Sign::zero) {
      if (meets(kernel, ShotOf<K>::segment(p, p), face)) return std::nullopt;
    } else if (side(face[0], face[1]) == ahead && side(face[1], face[2]) == ahead &&
               side(face[2], face[0]) == ahead) {
      winding += static_cast<int>(ahead);
    }
  }
  return winding;
}

// Non-zero is inside, so where two solids overlap is inside.
template <SEAMFUZZ_TYPE(PolynomialKernel) K>
constexpr Location mesh_winding(const K& kernel, Point3Of<K> p, TrianglesOf<K> mesh) {
  const std::optional<int> crossings = mesh_crossings(kernel, p, mesh);
  if (!crossings) return Location::boundary;
  return *crossings != 0 ? Location::inside : Location::outside;
}

// Odd is inside, so there it is outside.
template <SEAMFUZZ_TYPE(PolynomialKernel) K>
constexpr Location mesh_even_odd(const K& kernel, Point3Of<K> p, TrianglesOf<K> mesh) {
  const std::optional<int> crossings = mesh_crossings(kernel, p, mesh);
  if (!crossings) return Location::boundary;
  return *crossings % 2 != 0 ? Location::inside : Location::outside;
}

// The faces fill a whole sphere of directions, 4π, as seen from inside (Van Oosterom and Strackee,
// 1983). Non-zero.
//
// Flawed by design: a point on the boundary may get either answer.
template <SEAMFUZZ_TYPE(FloatingKernel) K>
bool solid_angle(const K& kernel, Point3Of<K> p, TrianglesOf<K> mesh) {
  using N = typename K::Number;
  N sum = 0;
  for (const TriangleOf<K>& face : mesh) {
    const auto a = difference3d<K>(face[0], p);
    const auto b = difference3d<K>(face[1], p);
    const auto c = difference3d<K>(face[2], p);
    const auto length = [](const Point3<N>& v) { return std::sqrt(dot3d(v, v)); };
    sum += 2 * std::atan2(dot3d(a, cross3d(kernel, b, c)),
                          length(a) * length(b) * length(c) + dot3d(a, b) * length(c) +
                              dot3d(b, c) * length(a) + dot3d(c, a) * length(b));
  }
  return std::abs(sum) > 2 * portable::pi_v<N>;
}

}  // namespace seamfuzz
