// Layouts of a shot and walls. The shot's two ends come first.
#pragma once

#include "fuzz/generators/canvas.hpp"

namespace seamfuzz::fuzz {

// Two segments that meet in a T, end to end, along one line, or anyhow.
void draw_segment_pair(Canvas& canvas, Case& out);

// A shot at the point where two walls meet.
void draw_corner(Canvas& canvas, Case& out);

// A shot out of a closed room, at one of its corners or along one of its walls.
void draw_room(Canvas& canvas, Case& out);

// A shot through two walls at nearly the same point.
void draw_close_walls(Canvas& canvas, Case& out);

// A flight through a wall, cut into frames. Often one of them ends on the wall, or very near it.
// Its points are the flight's ends, the wall's ends and the positions between; its parts are the
// wall and the path.
void draw_flight(Canvas& canvas, Case& out);

}  // namespace seamfuzz::fuzz
