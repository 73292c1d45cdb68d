// Whether a shot meets a triangle in space, from signs alone.
#pragma once

#include <seamfuzz/algorithms/orient3d.hpp>
#include <seamfuzz/algorithms/vectors3d.hpp>

#include <type_traits>

namespace seamfuzz {
namespace meets_detail {

// Whether a plane runs between them: one along the axis, through the shot or an edge, or one across
// the axis.
template <SEAMFUZZ_TYPE(PolynomialKernel) K>
constexpr bool are_seen_apart(const K& kernel, const ShotOf<K>& shot, const TriangleOf<K>& face,
                              std::size_t axis) {
  // The turn from ab to p less a, or to the shot's step if there is no p.
  const auto turn = [&](Point3Of<K> a, Point3Of<K> b, const Point3Of<K>* p) {
    return static_cast<int>(polynomial_sign(kernel, [&](const auto& arithmetic) {
      using A = std::decay_t<decltype(arithmetic)>;
      return arithmetic.cross(
          seen_along(axis, difference3d<A>(b, a)),
          seen_along(axis, p != nullptr ? difference3d<A>(*p, a) : shot.template step<A>()));
    }));
  };
  int sides_of_shot = 0;
  int before = 0;
  int beyond = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    const Point3Of<K> a = face[i];
    const Point3Of<K> b = face[(i + 1) % 3];
    const int start = turn(a, b, &shot.from);
    const bool stays = shot.is_ray ? turn(a, b, nullptr) != -start : turn(a, b, &shot.aim) == start;
    if (start != 0 && stays && turn(a, b, &face[(i + 2) % 3]) != start) return true;
    sides_of_shot += turn(shot.from, a, nullptr);
    const auto x = on_axis(a, axis);
    const auto from = on_axis(shot.from, axis);
    const auto aim = on_axis(shot.aim, axis);
    const auto limit = shot.is_ray ? decltype(x){} : x;
    before += x < from && (shot.is_ray ? limit <= aim : limit < aim) ? 1 : 0;
    beyond += from < x && (shot.is_ray ? aim <= limit : aim < limit) ? 1 : 0;
  }
  return sides_of_shot == 3 || sides_of_shot == -3 || before == 3 || beyond == 3;
}

}  // namespace meets_detail

// Both are closed and two-sided. The shot may lie in the triangle's plane, and either may be flat.
// Right whenever the kernel is.
template <SEAMFUZZ_TYPE(PolynomialKernel) K>
constexpr bool meets(const K& kernel, const ShotOf<K>& shot, const TriangleOf<K>& face) {
  const auto with_step = [&](Point3Of<K> pivot, Point3Of<K> p, Point3Of<K> q) {
    return polynomial_sign(kernel, [&](const auto& arithmetic) {
      using A = std::decay_t<decltype(arithmetic)>;
      return determinant(arithmetic, difference3d<A>(p, pivot), difference3d<A>(q, pivot),
                         shot.template step<A>());
    });
  };
  const Sign start = orient3d(kernel, face[0], face[1], face[2], shot.from);
  const Sign far = shot.is_ray ? with_step(face[0], face[1], face[2])
                               : orient3d(kernel, face[0], face[1], face[2], shot.aim);
  if (start != Sign::zero && (far == start || (shot.is_ray && far == Sign::zero))) return false;
  std::array<Sign, 3> sides{};
  for (std::size_t i = 0; i < 3; ++i) {
    sides[i] = shot.is_ray ? with_step(shot.from, face[i], face[(i + 1) % 3])
                           : orient3d(kernel, shot.from, face[i], face[(i + 1) % 3], shot.aim);
  }
  if (are_opposed(sides[0], sides[1], sides[2])) return false;
  if (start != Sign::zero || far != Sign::zero) return true;
  // One plane holds them both, and along some axis it is seen face on.
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (meets_detail::are_seen_apart(kernel, shot, face, axis)) return false;
  }
  return true;
}

}  // namespace seamfuzz
