// The generator families of each degeneracy.
#pragma once

#include <span>

#include "fuzz/generators/sampler.hpp"

namespace seamfuzz::fuzz {

// The first two have numbers that are short to write.
using Families = std::span<const Family>;

// Where a point is from a locus: `distance` along the unit vector `normal`. It is rough, and may be
// NaN.
struct Offset {
  Point3d normal;
  double distance;
};

// Restates the others as seen from `origin`, in a unit that keeps their products in range, and
// gives that unit.
inline double rebase(Point3d origin, std::span<Point3d> others) {
  double half = 0;
  for (Point3d& p : others) half = std::max(half, reach(p = half_step(origin, p)));
  for (Point3d& p : others) p = p * (1 / half);
  return 2 * half;
}

struct Locus {
  Families families;
  // Of a point from the locus through the first three others, or a sphere through all four. Null
  // for a line, which mutator.hpp knows better.
  Offset (*offset)(Point3d point, std::array<Point3d, 4> others);
};

// Each is defined in the file of its name.
extern const Locus collinear_locus;
extern const Locus cocircular_locus;
extern const Locus coplanar_locus;
extern const Locus cospherical_locus;

inline const Locus& locus_of(Degeneracy degeneracy) {
  constexpr std::array table{&collinear_locus, &cocircular_locus, &coplanar_locus,
                             &cospherical_locus};
  return *table[static_cast<std::size_t>(degeneracy)];
}

// Fills the points from the sampler's frame.
template <DoublePoint P>
void scatter(Sampler& sampler, std::vector<P>& points) {
  for (P& p : points) p = sampler.any_point<P>();
}

}  // namespace seamfuzz::fuzz
