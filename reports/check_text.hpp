#pragma once

#include "reports/text.hpp"
#include "results/check.hpp"

namespace seamfuzz::reports {

std::string check_text(const Check& check, const Style& style);

}  // namespace seamfuzz::reports
