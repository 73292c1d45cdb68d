// Moves a failing case away from its degenerate position, to see how far the failure goes.
#pragma once

#include <optional>

#include "fuzz/diagnosis/experiments.hpp"

namespace seamfuzz::fuzz {

// The case with one coordinate, and all that equal it, moved by `step` in the way that takes it
// furthest from any degenerate position and keeps its true answer. Empty if no move takes it
// further. Requires a single test.
std::optional<Case> pushed_clear(Experiments& experiments, const Case& input, double step);

struct Widened {
  Trial failing;
  std::optional<Case> beyond{};  // one push further, if that passes
};

// Pushes until the case is wide, or no longer fails. Requires a failure beyond rounding.
Widened widen(Experiments& experiments, Trial start, Symptom symptom);

// The same with coordinates of few digits, if that is still wide and fails.
Trial with_short_numbers(Experiments& experiments, const Trial& trial, Symptom symptom);

}  // namespace seamfuzz::fuzz
