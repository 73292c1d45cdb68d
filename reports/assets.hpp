// The files of reports/assets, which are built into the program.
#pragma once

#include <string_view>

namespace seamfuzz::reports {

// Throws std::out_of_range if there is no such file.
std::string_view asset(std::string_view name);

}  // namespace seamfuzz::reports
