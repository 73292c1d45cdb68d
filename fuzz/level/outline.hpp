// A map's lines for the report's drawing.
#pragma once

#include "fuzz/level/map.hpp"

namespace seamfuzz::fuzz {

// With more lines than `most`, it leaves out the edges inside a mesh, and then takes a coarser
// grid.
Outline outline_of(const Map& map, std::size_t most);

}  // namespace seamfuzz::fuzz
