// A finding's smallest case as a program that needs nothing from seamfuzz.
#pragma once

#include "reports/advice_code.hpp"

namespace seamfuzz::reports {

// For a built-in kernel it holds the kernel's arithmetic and runs as it stands. For a user's, one
// call is left to fill in. Both throw std::runtime_error for a case that has nothing to check.
std::string reproducer(const Finding& finding, const Run& run, Language language);
std::string gtest_reproducer(const Finding& finding, const Run& run);

}  // namespace seamfuzz::reports
