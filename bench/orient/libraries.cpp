// The peers that come as shared libraries, compiled by the distribution.
#include <geos_c.h>

#include <mutex>

#include "bench/orient/contenders.hpp"
#include "bench/orient/inputs.hpp"

// libtet exports both, but its header lacks the second.
void exactinit(int verbose, int no_exact, int no_filter, double max_x, double max_y, double max_z);
double orient2d(double* a, double* b, double* c);

namespace seamfuzz::bench {

void run_shewchuk(std::span<const Triple> triples, std::span<Turn> turns) {
  static std::once_flag once;
  std::call_once(once, exactinit, 0, 0, 0, 2 * range, 2 * range, 2 * range);
  // It only reads the points, so it gets them in place.
  const auto in_place = [](const Point<double>& p) { return const_cast<double*>(&p.x); };
  answer_each(triples, turns, [&](const auto& a, const auto& b, const auto& c) {
    const double cross = orient2d(in_place(a), in_place(b), in_place(c));
    return static_cast<Turn>(int{cross > 0} - int{cross < 0});
  });
}

void run_geos(std::span<const Triple> triples, std::span<Turn> turns) {
  static GEOSContextHandle_t context = GEOS_init_r();
  answer_each(triples, turns, [](Point<double> a, Point<double> b, Point<double> c) {
    return static_cast<Turn>(GEOSOrientationIndex_r(context, a.x, a.y, b.x, b.y, c.x, c.y));
  });
}

}  // namespace seamfuzz::bench
