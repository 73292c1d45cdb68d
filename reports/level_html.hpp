// The report's section on a level: each map, with its leaks and the faults in its data marked.
#pragma once

#include "results/results.hpp"

namespace seamfuzz::reports {

// Requires results with a level. `anchors` are those of the findings.
std::string level_html(const Results& results, const std::vector<std::string>& anchors);

}  // namespace seamfuzz::reports
