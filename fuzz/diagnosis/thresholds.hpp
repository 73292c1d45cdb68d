// Finds where a hidden tolerance starts to act, and what has the same value at all those places.
#pragma once

#include <vector>

#include "fuzz/diagnosis/experiments.hpp"
#include "results/diagnosis.hpp"

namespace seamfuzz::fuzz {

// Two cases that differ by a part in a few thousand.
struct Flip {
  Case fails;
  Case passes;
};

// Both require that the first case fails, and that the other, or the one scaled by 2^exponent,
// passes.
Flip flip_between(Experiments& experiments, const Case& fails, const Case& passes, Symptom symptom);
Flip flip_by_scaling(Experiments& experiments, const Case& fails, int exponent, Symptom symptom);

// It has a constant only if three flips agree on a round number, or four on any. Requires one or
// more, of single tests.
Threshold threshold_of(const Signature& signature, Cause cause, const std::vector<Flip>& flips);

}  // namespace seamfuzz::fuzz
