#include <seamfuzz/algorithms/incircle.hpp>
#include <seamfuzz/algorithms/insphere.hpp>
#include <seamfuzz/algorithms/orient3d.hpp>
#include <seamfuzz/kernels/adaptive.hpp>

#include "bench/orient/contenders.hpp"

namespace seamfuzz::bench {

bool run_adaptive(Predicate predicate, const double* coordinates, std::span<Sign> signs) {
  static constexpr Adaptive<double> k;
  if (predicate == Predicate::orient) {
    answer_each<P2, 3>(coordinates, signs, [](const P2* p) { return k.orient(p[0], p[1], p[2]); });
  } else if (predicate == Predicate::orient3d) {
    answer_each<P3, 4>(coordinates, signs,
                       [](const P3* p) { return orient3d(k, p[0], p[1], p[2], p[3]); });
  } else if (predicate == Predicate::incircle) {
    answer_each<P2, 4>(coordinates, signs,
                       [](const P2* p) { return incircle(k, p[0], p[1], p[2], p[3]); });
  } else {
    answer_each<P3, 5>(coordinates, signs,
                       [](const P3* p) { return insphere(k, p[0], p[1], p[2], p[3], p[4]); });
  }
  return true;
}

}  // namespace seamfuzz::bench
