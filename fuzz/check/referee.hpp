// The referee for one case.
#pragma once

#include "fuzz/functions/target.hpp"
#include "fuzz/input/pasted_points.hpp"
#include "results/check.hpp"

namespace seamfuzz::fuzz {

// The exact answer, the answer for the numbers as typed, and each target's. The targets must be of
// this operation and type. Each runs in a process of its own.
Check referee(const Operation& operation, Type type, const PastedPoints& input,
              const std::vector<Target>& targets);

}  // namespace seamfuzz::fuzz
