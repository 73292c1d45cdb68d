// Cuts a polygon in space into triangles, by clipping its ears.
#pragma once

#include "level/map.hpp"

namespace seamfuzz::level {

// Adds two triangles fewer than the ring has corners. None is flat or reversed unless the polygon
// is, or crosses itself. Throws std::runtime_error for one that would take too long.
void add_as_triangles(Map& map, std::span<const Id> ring, Id owner);

}  // namespace seamfuzz::level
