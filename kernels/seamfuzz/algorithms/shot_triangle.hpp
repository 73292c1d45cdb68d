// At what t does a shot meet a triangle in space? The methods as they are taught.
//
// Each is two-sided, includes the triangle's edges and the shot's ends, and misses a triangle in
// whose plane the shot lies. Each is right whenever the kernel's numbers are.
#pragma once

#include <seamfuzz/algorithms/intercept.hpp>
#include <seamfuzz/algorithms/vectors3d.hpp>

#include <optional>
#include <type_traits>
#include <utility>

namespace seamfuzz {

// Solves for t and the barycentric u and v by Cramer's rule (Möller and Trumbore, 1997).
template <SEAMFUZZ_TYPE(NumberKernel) K>
constexpr std::optional<FractionOf<K>> moller_trumbore(const K& kernel, const ShotOf<K>& shot,
                                                       const TriangleOf<K>& face) {
  using N = typename K::Number;
  const auto d = shot.template step<K>();
  const auto e = difference3d<K>(face[1], face[0]);
  const auto f = difference3d<K>(face[2], face[0]);
  const auto across = cross3d(kernel, d, f);
  const N whole = dot3d(e, across);
  if (whole == N{}) return std::nullopt;
  // A kernel that does not divide compares with the denominator instead.
  const auto scaled = [&](const N& n) {
    if constexpr (DividingKernel<K>) {
      return n / whole;
    } else {
      return whole < N{} ? N{} - n : n;
    }
  };
  const N one = DividingKernel<K> ? N(1) : scaled(whole);
  const auto s = difference3d<K>(shot.from, face[0]);
  const N u = scaled(dot3d(s, across));
  if (!(N{} <= u)) return std::nullopt;
  const auto up = cross3d(kernel, s, e);
  const N v = scaled(dot3d(d, up));
  if (!(N{} <= v && u + v <= one)) return std::nullopt;
  const N t = scaled(dot3d(f, up));
  if (!(N{} <= t && (shot.is_ray || t <= one))) return std::nullopt;
  if constexpr (DividingKernel<K>) {
    return t;
  } else {
    return ratio(t, one);
  }
}

// The shot must reach the plane, and pass no two edges on opposite sides by side(a, b).
template <SEAMFUZZ_TYPE(NumberKernel) K, class Side>
constexpr std::optional<FractionOf<K>> between_edges(const K& kernel, const ShotOf<K>& shot,
                                                     const TriangleOf<K>& face, Side side) {
  using N = typename K::Number;
  const auto normal = normal3d(kernel, face);
  const N start = dot3d(normal, difference3d<K>(shot.from, face[0]));
  const N far =
      dot3d(normal, shot.is_ray ? vector3d<K>(shot.aim) : difference3d<K>(shot.aim, face[0]));
  if (turn_of(start) == turn_of(far) || (shot.is_ray && far == N{})) return std::nullopt;
  const auto sign = [&](std::size_t i) {
    return static_cast<Sign>(turn_of(side(face[i], face[(i + 1) % 3])));
  };
  const std::array signs{sign(0), sign(1), sign(2)};
  if (are_opposed(signs[0], signs[1], signs[2])) return std::nullopt;
  return fraction<K>(start, (shot.is_ray ? N{} : start) - far);
}

// An edge's side is the volume that it spans with the shot. Unfused, reversing the edge negates
// that exactly, which seals shared edges, but not a shared vertex.
template <SEAMFUZZ_TYPE(NumberKernel) K>
constexpr std::optional<FractionOf<K>> volumes(const K& kernel, const ShotOf<K>& shot,
                                               const TriangleOf<K>& face) {
  const auto d = shot.template step<K>();
  return between_edges(kernel, shot, face, [&](Point3Of<K> a, Point3Of<K> b) {
    return dot3d(d, cross3d(kernel, difference3d<K>(a, shot.from), difference3d<K>(b, shot.from)));
  });
}

// The same volume from the two lines' Plücker coordinates, which cancel far from the origin.
template <SEAMFUZZ_TYPE(NumberKernel) K>
constexpr std::optional<FractionOf<K>> plucker(const K& kernel, const ShotOf<K>& shot,
                                               const TriangleOf<K>& face) {
  const auto d = shot.template step<K>();
  const auto moment = cross3d(kernel, vector3d<K>(shot.from), vector3d<K>(shot.aim));
  return between_edges(kernel, shot, face, [&](Point3Of<K> a, Point3Of<K> b) {
    return dot3d(d, cross3d(kernel, vector3d<K>(a), vector3d<K>(b))) +
           dot3d(difference3d<K>(b, a), moment);
  });
}

template <class K, class N, std::enable_if_t<FloatingKernel<K>, int> = 0>
constexpr N wider_cross(const K& /*kernel*/, Point<N> u, Point<N> v) {
  return static_cast<N>(double{u.x} * v.y - double{u.y} * v.x);
}

namespace concepts_detail {

template <class K>
using WiderCross = decltype(wider_cross(std::declval<const K&>(), std::declval<Point<Number<K>>&>(),
                                        std::declval<Point<Number<K>>&>()));

}  // namespace concepts_detail

// A kernel that divides, and can do a cross product again in doubles.
template <class K>
SEAMFUZZ_CONCEPT WideningKernel = (DividingKernel<K> &&
                                   portable::is_valid<concepts_detail::WiderCross, K>);

// Shears space until the shot runs along an axis, and tests the origin in the plane (Woop, Benthin
// and Wald, 2013). Neighbours round a shared vertex alike, so nothing opens between them, unless a
// product is fused.
template <SEAMFUZZ_TYPE(WideningKernel) K>
constexpr std::optional<FractionOf<K>> watertight(const K& kernel, const ShotOf<K>& shot,
                                                  const TriangleOf<K>& face) {
  using N = typename K::Number;
  const auto d = shot.template step<K>();
  const auto size = [&](std::size_t k) {
    return on_axis(d, k) < N{} ? N{} - on_axis(d, k) : on_axis(d, k);
  };
  std::size_t z = size(0) < size(1) ? 1 : 0;
  if (size(z) < size(2)) z = 2;
  const N run = on_axis(d, z);
  if (run == N{}) return std::nullopt;
  const Point<N> shear{on_axis(d, z + 1) / run, on_axis(d, z + 2) / run};
  std::array<Point<N>, 3> seen{};
  std::array<N, 3> ahead{};
  for (std::size_t i = 0; i < 3; ++i) {
    const auto v = difference3d<K>(face[i], shot.from);
    ahead[i] = on_axis(v, z);
    seen[i] = combine(seen_along(z, v), shear, [&](N x, N slope) { return x - slope * ahead[i]; });
  }
  std::array<N, 3> weights{};
  std::array<Sign, 3> signs{};
  for (std::size_t i = 0; i < 3; ++i) {
    weights[i] = kernel.cross(seen[(i + 1) % 3], seen[(i + 2) % 3]);
    if (weights[i] == N{}) weights[i] = wider_cross(kernel, seen[(i + 1) % 3], seen[(i + 2) % 3]);
    signs[i] = static_cast<Sign>(turn_of(weights[i]));
  }
  if (are_opposed(signs[0], signs[1], signs[2])) return std::nullopt;
  const N whole = weights[0] + weights[1] + weights[2];
  if (whole == N{}) return std::nullopt;
  const N t = (weights[0] * (ahead[0] / run) + weights[1] * (ahead[1] / run) +
               weights[2] * (ahead[2] / run)) /
              whole;
  return N{} <= t && (shot.is_ray || t <= N(1)) ? std::optional(t) : std::nullopt;
}

}  // namespace seamfuzz
