#include "oracle/incircle.hpp"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>

#include "oracle/mpzf_geometry.hpp"

namespace seamfuzz::oracle {

Sign incircle(Points2d points) {
  const auto at = [&](std::size_t i) {
    return CGAL::Epick::Point_2(finite(points[i].x), finite(points[i].y));
  };
  return static_cast<Sign>(
      static_cast<int>(CGAL::side_of_oriented_circle(at(0), at(1), at(2), at(3))));
}

Sign incircle(const Typed& points) {
  const std::vector<Number> n = points.coordinates().all;
  return static_cast<Sign>(static_cast<int>(
      CGAL::side_of_oriented_circleC2(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7])));
}

// With one point as the origin, the circle through the others is A |x|^2 + N . x + F = 0, where F
// is the determinant. The nearer root along N is 2 |F| / (|N| + sqrt(|N|^2 - 4 A F)), and what
// stands under that root is the product of their triangle's squared sides. No term cancels, and A
// may be zero.
double incircle_depth(Points2d points) {
  long double least = INFINITY;
  for (std::size_t origin = 0; origin < 4 && least > 0; ++origin) {
    const auto at = [&](std::size_t i) {
      return exact(points[(origin + i) % 4]) - exact(points[origin]);
    };
    const std::array<Vector, 3> p{at(1), at(2), at(3)};
    Number determinant(0);
    Vector normal{Number(0), Number(0)};
    long double sides = 1;
    for (std::size_t i = 0; i < 3; ++i) {
      const Vector side = p[(i + 2) % 3] - p[(i + 1) % 3];
      determinant = determinant + dot(p[i], p[i]) * cross(p[(i + 1) % 3], p[(i + 2) % 3]);
      normal = normal + side * dot(p[i], p[i]);
      sides *= estimate(dot(side, side));
    }
    if (determinant.is_zero()) return 0;
    least = std::min(least, 2 * std::abs(estimate(determinant)) /
                                (std::sqrt(estimate(dot(normal, normal))) + std::sqrt(sides)));
  }
  // The estimates and their roundings come to less than this.
  return rounded_up(least * (1 + 0x1p-59L));
}

}  // namespace seamfuzz::oracle
