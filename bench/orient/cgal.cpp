#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>

#include "bench/orient/contenders.hpp"

namespace seamfuzz::bench {

void run_cgal(std::span<const Triple> triples, std::span<Turn> turns) {
  using P = CGAL::Epick::Point_2;
  answer_each(triples, turns, [](const auto& a, const auto& b, const auto& c) {
    return static_cast<Turn>(CGAL::orientation(P(a.x, a.y), P(b.x, b.y), P(c.x, c.y)));
  });
}

}  // namespace seamfuzz::bench
