#include "oracle/insphere.hpp"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>

#include "oracle/places.hpp"

namespace seamfuzz::oracle {

Sign insphere(Points3d points) {
  const auto at = [&](std::size_t i) {
    return CGAL::Epick::Point_3(finite(points[i].x), finite(points[i].y), finite(points[i].z));
  };
  return static_cast<Sign>(
      static_cast<int>(CGAL::side_of_oriented_sphere(at(0), at(1), at(2), at(3), at(4))));
}

Sign insphere(const Typed& points) {
  const Places places(points);
  const auto at = [&](std::size_t i) { return CGAL::ORIGIN + places[i]; };
  return static_cast<Sign>(
      static_cast<int>(CGAL::side_of_oriented_sphere(at(0), at(1), at(2), at(3), at(4))));
}

// With one point as the origin, the sphere through the others is A |x|^2 + N . x + F = 0. The
// nearer root along N is 2 |F| / (|N| + sqrt(|N|^2 - 4 A F)), as for a circle.
double insphere_depth(Points3d points) {
  long double least = INFINITY;
  for (std::size_t origin = 0; origin < 5; ++origin) {
    const Vector3 anchor = exact(points[(origin + 1) % 5]);
    const auto at = [&](std::size_t i) { return exact(points[(origin + i) % 5]) - anchor; };
    const std::array<Vector3, 3> p{at(2), at(3), at(4)};
    // From the anchor, the sphere is A |x|^2 = toward . x.
    const Number volume = CGAL::determinant(p[0], p[1], p[2]);
    Vector3 toward = CGAL::NULL_VECTOR;
    for (std::size_t i = 0; i < 3; ++i)
      toward = toward + CGAL::cross_product(p[(i + 1) % 3], p[(i + 2) % 3]) * p[i].squared_length();
    const Vector3 query = at(0);
    const Number level = volume * query.squared_length() - toward * query;
    if (level.is_zero()) return 0;
    const Vector3 slope = query * (volume + volume) - toward;
    least = std::min(least, 2 * std::abs(estimate(level)) /
                                (std::sqrt(estimate(slope.squared_length())) +
                                 std::sqrt(estimate(toward.squared_length()))));
  }
  // The estimates and their roundings come to less than this.
  return rounded_up(least * (1 + 0x1p-59L));
}

}  // namespace seamfuzz::oracle
