// Makes cases of a level's seams. Walls and faces stay where the level has them, rounded to the
// function's type, and only the query or the shot is drawn.
#pragma once

#include "fuzz/generators/canvas.hpp"

namespace seamfuzz::fuzz {

// Gives the name that the case is counted under, or nothing if the function admits no case there.
// With `digits`, the query has at most that many significant ones. Requires a target with seams.
std::optional<std::string_view> draw_at_seam(Canvas& canvas, std::size_t seam, Case& out,
                                             std::optional<int> digits = {});

}  // namespace seamfuzz::fuzz
