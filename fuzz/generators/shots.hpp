// Layouts of a shot and walls. The shot's two ends come first.
#pragma once

#include "fuzz/generators/canvas.hpp"

namespace seamfuzz::fuzz {

// Two segments that meet in a T, end to end, along one line, or anyhow.
void draw_segment_pair(Canvas& canvas, Case& out);

// A shot at the point where two walls meet.
void draw_corner(Canvas& canvas, Case& out);

}  // namespace seamfuzz::fuzz
