// A campaign as terminal text.
#pragma once

#include "reports/overview.hpp"
#include "reports/text.hpp"

namespace seamfuzz::reports {

// The kernel x class table, the few findings that matter most, and the verdict.
std::string summary_text(const Results& results, const Stored& where, const Style& style);

// One line, no wider than `columns`, without a newline.
std::string progress_text(const Progress& progress, std::size_t columns);

}  // namespace seamfuzz::reports
