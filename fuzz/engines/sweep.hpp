#pragma once

#include "fuzz/engines/workbench.hpp"

namespace seamfuzz::fuzz {

// Judges fresh cases of every family, in batches, until the budget is spent.
void sweep(Workbench& bench, const Budget& budget);

}  // namespace seamfuzz::fuzz
