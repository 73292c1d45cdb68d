// The referee for one case.
#pragma once

#include "fuzz/functions/target.hpp"
#include "input/pasted_points.hpp"
#include "results/check.hpp"

namespace seamfuzz::analysis {

// The exact answer, the answer for the numbers as typed, and each target's. The targets must be of
// this operation and type. Each runs in a process of its own.
Check referee(const Signature& signature, Type type, const input::PastedPoints& input,
              const std::vector<fuzz::Target>& targets);

}  // namespace seamfuzz::analysis
