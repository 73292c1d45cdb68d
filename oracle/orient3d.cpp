#include "oracle/orient3d.hpp"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Simple_cartesian.h>

#include "oracle/mpzf_geometry.hpp"

namespace seamfuzz::oracle {

namespace {

using ExactPoint3 = CGAL::Simple_cartesian<Number>::Point_3;

template <class Result = CGAL::Epick::Point_3>
Result point_in_space(Point3d p) {
  return {finite(p.x), finite(p.y), finite(p.z)};
}

}  // namespace

Sign orient3d(std::span<const Point3d> points) {
  const auto at = [&](std::size_t i) { return point_in_space(points[i]); };
  return static_cast<Sign>(static_cast<int>(CGAL::orientation(at(0), at(1), at(2), at(3))));
}

Sign orient3d(const Typed& points) {
  const std::vector<Number> n = points.coordinates().all;
  const auto at = [&](std::size_t i) { return ExactPoint3(n[3 * i], n[3 * i + 1], n[3 * i + 2]); };
  return static_cast<Sign>(static_cast<int>(CGAL::orientation(at(0), at(1), at(2), at(3))));
}

// The least height of a tetrahedron is the one over its largest face.
double orient3d_depth(std::span<const Point3d> points) {
  const auto at = [&](std::size_t i) { return point_in_space<ExactPoint3>(points[i % 4]); };
  const Number volume = CGAL::determinant(at(1) - at(0), at(2) - at(0), at(3) - at(0));
  Number widest(0);
  for (std::size_t i = 0; i < 4 && !volume.is_zero(); ++i) {
    widest = std::max(widest,
                      CGAL::cross_product(at(i + 1) - at(i), at(i + 2) - at(i)).squared_length());
  }
  return root_up({volume * volume, widest});
}

bool are_collinear(Point3d a, Point3d b, Point3d c) {
  return CGAL::collinear(point_in_space(a), point_in_space(b), point_in_space(c));
}

}  // namespace seamfuzz::oracle
