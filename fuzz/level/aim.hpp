// Shots at a level's walls.
#pragma once

#include "fuzz/generators/canvas.hpp"

namespace seamfuzz::fuzz {

using Shot = std::pair<P, P>;

// Through the corner of the walls a-v and v-b, or within a rounding of it.
Shot aim_at_corner(Canvas& canvas, P a, P v, P b);

// Across the wall, past one of its ends, up to it, or along it.
Shot aim_at_wall(Canvas& canvas, P a, P b);

}  // namespace seamfuzz::fuzz
