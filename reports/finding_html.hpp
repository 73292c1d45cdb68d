#pragma once

#include "results/results.hpp"

namespace seamfuzz::reports {

// One finding of the HTML report, as an element whose id is `anchor`.
std::string finding_html(const Results& results, const Finding& finding, const std::string& anchor,
                         const std::string& command);

// How the finding stands with the gate, as the report's filter names it.
std::string_view gate_word(const Results& results, const Finding& finding);

}  // namespace seamfuzz::reports
