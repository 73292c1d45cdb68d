#pragma once

#include "fuzz/engines/workbench.hpp"

namespace seamfuzz::fuzz {

// Looks for a case of fewer points and shorter numbers that fails in the way of `entry`, which
// belongs to `tally`. Whatever it finds is offered to that tally.
void shrink(Workbench& bench, Tally& tally, const Tally::Entry& entry, const Budget& budget);

}  // namespace seamfuzz::fuzz
