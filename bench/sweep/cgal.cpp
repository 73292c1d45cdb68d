#include "bench/sweep/cgal.hpp"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>

namespace seamfuzz::bench {

long sum_of_turns(Points<double> points) {
  const auto vertex = [&](std::size_t i) { return CGAL::Epick::Point_2(points[i].x, points[i].y); };
  long sum = 0;
  for (std::size_t i = 0; i + 2 < points.size(); i += 3)
    sum += CGAL::orientation(vertex(i), vertex(i + 1), vertex(i + 2));
  return sum;
}

}  // namespace seamfuzz::bench
