#include <seamfuzz/kernels/adaptive.hpp>

#include "bench/orient/contenders.hpp"

namespace seamfuzz::bench {

void run_adaptive(std::span<const Triple> triples, std::span<Turn> turns) {
  answer_each(triples, turns, [](const auto& a, const auto& b, const auto& c) {
    return Adaptive<double>{}.orient(a, b, c);
  });
}

}  // namespace seamfuzz::bench
