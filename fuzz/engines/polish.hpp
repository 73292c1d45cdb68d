#pragma once

#include "fuzz/engines/workbench.hpp"

namespace seamfuzz::fuzz {

// Pushes each of the lane's findings to a greater depth, and shrinks it. The effort follows the
// number of cases that the lane has run, and ends at the deadline if there is one.
void polish(Workbench& bench, std::optional<double> deadline);

}  // namespace seamfuzz::fuzz
