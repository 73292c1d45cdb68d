// Where a shot first meets a triangle in space, with an exact hit and a correctly rounded t.
#pragma once

#include <seamfuzz/algorithms/meets.hpp>
#include <seamfuzz/kernels/adaptive.hpp>
#include <seamfuzz/kernels/adaptive/quotient.hpp>

#include <algorithm>
#include <limits>
#include <optional>

namespace seamfuzz {
namespace ray_cast_detail {

// For a shot that lies in the triangle's plane, starts off it, and meets it. It comes in through an
// edge that it crosses, or at a corner if the triangle is flat along it.
template <class T>
double entry_in_plane(const Shot3<T>& shot, const Triangle3<T>& face) {
  using A = Textbook<T, adaptive::Wide>;
  const auto d = shot.template step<A>();
  double first = std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < 3; ++i) {
    const Point3<T> a = face[i];
    const Point3<T> b = face[(i + 1) % 3];
    const auto offset = difference3d<A>(a, shot.from);
    const auto edge = difference3d<A>(b, a);
    const bool meets_corner = meets(Adaptive<T>{}, shot, {a, a, a});
    if (!meets_corner && !meets(Adaptive<T>{}, shot, {a, b, b})) continue;
    const auto top = meets_corner ? offset : cross3d(A{}, offset, edge);
    const auto bottom = meets_corner ? d : cross3d(A{}, d, edge);
    for (std::size_t k = 0; k < 3; ++k) {
      if (on_axis(bottom, k).sign() != Sign::zero)
        first =
            std::min(first, adaptive::nearest_quotient_size(on_axis(top, k), on_axis(bottom, k)));
    }
  }
  return first;
}

}  // namespace ray_cast_detail

// From where a triangle can be hit. Seen from the front, its corners run counter-clockwise.
struct Sides {
  bool front = true;
  bool back = true;
  bool edge_on = true;  // in its plane; a flat triangle, or a shot of no length, has no other side
};

// The t at which the shot first meets the triangle, as the nearest double, or nothing if they do
// not meet. It is exact, and so watertight at edges, vertices and T-junctions, whether or not the
// compiler fuses. Where t is not needed, meets() is far quicker on a hit.
//
// Requires what Adaptive<T> does.
template <SEAMFUZZ_TYPE(adaptive::Coordinate) T>
std::optional<double> ray_cast3d(const Shot3<T>& shot, const Triangle3<T>& face, Sides sides = {}) {
  if (!meets(Adaptive<T>{}, shot, face)) return std::nullopt;
  using A = Textbook<T, adaptive::Wide>;
  const auto normal = normal3d(A{}, face);
  const adaptive::Wide fall = dot3d(normal, shot.template step<A>());
  if (fall.sign() != Sign::zero) {
    if (!(fall.sign() == Sign::negative ? sides.front : sides.back)) return std::nullopt;
    return adaptive::nearest_quotient_size(dot3d(normal, difference3d<A>(shot.from, face[0])),
                                           fall);
  }
  if (!sides.edge_on) return std::nullopt;
  if (meets(Adaptive<T>{}, Shot3<T>::segment(shot.from, shot.from), face)) return 0.0;
  return ray_cast_detail::entry_in_plane(shot, face);
}

}  // namespace seamfuzz
