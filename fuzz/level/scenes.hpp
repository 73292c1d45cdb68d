// Makes cases of a level's seams. Walls and faces stay where the level has them, rounded to the
// function's type, and only the query or the shot is drawn.
#pragma once

#include "fuzz/generators/canvas.hpp"

namespace seamfuzz::fuzz {

// How to steer a query, towards a shorter failure or a deeper one.
struct Steering {
  std::optional<int> digits{};  // the most significant ones
  double depth = 0;             // if not zero, it stands a little further than this from its edge
};

// Gives the name that the case is counted under, or nothing if the function admits no case there.
// Requires a target with seams.
std::optional<std::string_view> draw_at_seam(Canvas& canvas, std::size_t seam, Case& out,
                                             Steering steering = {});

}  // namespace seamfuzz::fuzz
