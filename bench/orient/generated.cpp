#include <cross_sign.hpp>
#include <incircle_sign.hpp>
#include <insphere_sign.hpp>
#include <orient3d_sign.hpp>

#include <utility>

#include "bench/orient/contenders.hpp"

namespace seamfuzz::bench {
namespace {

template <auto function, class P, std::size_t... i>
void answer_by(const double* coordinates, std::span<Sign> signs,
               std::index_sequence<i...> /*inputs*/) {
  answer_each<P, sizeof...(i) * sizeof(double) / sizeof(P)>(coordinates, signs, [](const P* p) {
    return function(reinterpret_cast<const double*>(p)[i]...);
  });
}

}  // namespace

bool run_generated(Predicate predicate, const double* coordinates, std::span<Sign> signs) {
  if (predicate == Predicate::orient)
    answer_by<cross_sign, P2>(coordinates, signs, std::make_index_sequence<6>());
  if (predicate == Predicate::orient3d)
    answer_by<orient3d_sign, P3>(coordinates, signs, std::make_index_sequence<12>());
  if (predicate == Predicate::incircle)
    answer_by<incircle_sign, P2>(coordinates, signs, std::make_index_sequence<8>());
  if (predicate == Predicate::insphere)
    answer_by<insphere_sign, P3>(coordinates, signs, std::make_index_sequence<15>());
  return true;
}

}  // namespace seamfuzz::bench
