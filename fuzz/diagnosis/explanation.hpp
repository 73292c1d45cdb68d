// The experiments that tell the cause of one failing case. docs/diagnoses.md describes them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fuzz/cases/order.hpp"
#include "fuzz/diagnosis/widening.hpp"
#include "fuzz/generators/random.hpp"
#include "results/diagnosis.hpp"

namespace seamfuzz::fuzz {

struct Explanation {
  Cause cause;
  Trial failing;  // the case that the evidence is about
  std::string evidence;
  bool is_proven = false;  // as in Diagnosis
  bool is_blatant = false;

  // For a tolerance: the power of two that cures the case, or else a case beyond its band.
  int curing_exponent = 0;
  std::optional<Case> beyond{};
  std::optional<Threshold> edge{};  // of a band in which the logic is wrong
};

// To two digits, for evidence.
inline std::string figure(double x) { return shortest_decimal(Type::f64, with_digits(x, 2)); }

// Requires that `start` fails. Throws OutOfBudget.
Explanation explain(Experiments& experiments, Random& random, const Trial& start, Symptom symptom,
                    bool logic_is_known);

}  // namespace seamfuzz::fuzz
