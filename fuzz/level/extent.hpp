// How far a map reaches, and how long its edges are.
#pragma once

#include <cmath>

#include "fuzz/level/map.hpp"

namespace seamfuzz::fuzz {

struct Extent {
  double low = INFINITY;  // of all coordinates that are in use
  double high = -INFINITY;
  double min_edge = INFINITY;  // that is not zero, unless all are
  double max_edge = 0;         // rounded up
};

// With the vertices rounded to the type.
Extent extent_of(const Map& map, Type type);

// Of all the maps, both as they are and rounded to the type.
Extent extent_of(const Level& level, Type type);

}  // namespace seamfuzz::fuzz
