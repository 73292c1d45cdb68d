// Scaling by a power of two changes no rounding of a float. So if it changes the answer, the cause
// is a constant in the code, or a limit of the type.
#pragma once

#include <optional>

#include "fuzz/diagnosis/explanation.hpp"

namespace seamfuzz::fuzz {

struct ScaleOutcome {
  std::optional<Explanation> explanation{};  // overflow, underflow or an absolute tolerance
  bool fails_at_any_scale = false;           // it may be neither, where a scale cannot be tried
};

// Requires that the trial fails. Throws OutOfBudget.
ScaleOutcome explain_by_scale(Experiments& experiments, const Trial& trial, Symptom symptom);

}  // namespace seamfuzz::fuzz
