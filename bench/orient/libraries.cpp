// The peers that come as shared libraries, compiled by the distribution.
#include <geos_c.h>

#include <mutex>

#include "bench/orient/inputs.hpp"

// libtet exports these, but its header lacks some.
void exactinit(int verbose, int no_exact, int no_filter, double max_x, double max_y, double max_z);
double orient2d(double* a, double* b, double* c);
double orient3d(double* a, double* b, double* c, double* d);
double incircle(double* a, double* b, double* c, double* d);
double insphere(double* a, double* b, double* c, double* d, double* e);

namespace seamfuzz::bench {

// Its signs in space are the opposite of CGAL's.
bool run_shewchuk(Predicate predicate, const double* coordinates, std::span<Sign> signs) {
  static std::once_flag once;
  std::call_once(once, exactinit, 0, 0, 0, 2 * range, 2 * range, 2 * range);
  // It only reads the points, so it gets them in place.
  static constexpr auto at = [](const auto& p) { return const_cast<double*>(&p.x); };
  static constexpr auto sign = [](double x) { return int{x > 0} - int{x < 0}; };
  if (predicate == Predicate::orient) {
    answer_each<P2, 3>(coordinates, signs,
                       [](const P2* p) { return sign(::orient2d(at(p[0]), at(p[1]), at(p[2]))); });
  } else if (predicate == Predicate::orient3d) {
    answer_each<P3, 4>(coordinates, signs, [](const P3* p) {
      return -sign(::orient3d(at(p[0]), at(p[1]), at(p[2]), at(p[3])));
    });
  } else if (predicate == Predicate::incircle) {
    answer_each<P2, 4>(coordinates, signs, [](const P2* p) {
      return sign(::incircle(at(p[0]), at(p[1]), at(p[2]), at(p[3])));
    });
  } else {
    answer_each<P3, 5>(coordinates, signs, [](const P3* p) {
      return -sign(::insphere(at(p[0]), at(p[1]), at(p[2]), at(p[3]), at(p[4])));
    });
  }
  return true;
}

bool run_geos(Predicate predicate, const double* coordinates, std::span<Sign> signs) {
  static GEOSContextHandle_t context = GEOS_init_r();
  if (predicate != Predicate::orient) return false;
  answer_each<P2, 3>(coordinates, signs, [](const P2* p) {
    return GEOSOrientationIndex_r(context, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
  });
  return true;
}

}  // namespace seamfuzz::bench
