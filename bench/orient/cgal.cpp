#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>

#include "bench/orient/contenders.hpp"

namespace seamfuzz::bench {
namespace {

CGAL::Epick::Point_2 at(P2 p) { return {p.x, p.y}; }
CGAL::Epick::Point_3 at(P3 p) { return {p.x, p.y, p.z}; }

}  // namespace

bool run_cgal(Predicate predicate, const double* coordinates, std::span<Sign> signs) {
  if (predicate == Predicate::orient) {
    answer_each<P2, 3>(coordinates, signs,
                       [](const P2* p) { return CGAL::orientation(at(p[0]), at(p[1]), at(p[2])); });
  } else if (predicate == Predicate::orient3d) {
    answer_each<P3, 4>(coordinates, signs, [](const P3* p) {
      return CGAL::orientation(at(p[0]), at(p[1]), at(p[2]), at(p[3]));
    });
  } else if (predicate == Predicate::incircle) {
    answer_each<P2, 4>(coordinates, signs, [](const P2* p) {
      return CGAL::side_of_oriented_circle(at(p[0]), at(p[1]), at(p[2]), at(p[3]));
    });
  } else {
    answer_each<P3, 5>(coordinates, signs, [](const P3* p) {
      return CGAL::side_of_oriented_sphere(at(p[0]), at(p[1]), at(p[2]), at(p[3]), at(p[4]));
    });
  }
  return true;
}

}  // namespace seamfuzz::bench
