// Names the line of a hidden tolerance, or of a branch that only a narrow band of cases takes. The
// two cases on either side of the threshold are put to the function's traced build.
#pragma once

#include "fuzz/functions/target.hpp"
#include "fuzz/sources/sources.hpp"

namespace seamfuzz::fuzz {

// Fills in each `where` that can be found, and says so if a tool is missing.
void locate_thresholds(Results& results, const std::vector<Target>& targets, const Warn& warn);

}  // namespace seamfuzz::fuzz
