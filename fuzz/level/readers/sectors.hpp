// A DOOM map stores walls, and each one's sector on either side. This traces the sectors' outlines.
#pragma once

#include "fuzz/level/map.hpp"

namespace seamfuzz::fuzz {

// Each side is a wall that has its owner, a sector, on its right. Adds a face for each closed loop,
// and gives the sectors that have sides left over.
std::vector<Id> trace_sectors(std::vector<Wall> sides, Map& map);

}  // namespace seamfuzz::fuzz
