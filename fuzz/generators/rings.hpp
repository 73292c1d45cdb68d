// Layouts of one ring, of three to some hundreds of vertices.
#pragma once

#include "fuzz/generators/canvas.hpp"

namespace seamfuzz::fuzz {

// Either a ring with a run of vertices on the family's line, or one of the shapes (convex, star,
// comb, spiral, rectilinear, tangled) in the family's frame, which is then counted as that shape.
// Some get collinear runs, repeated vertices or a stretch walked twice, and some are padded to a
// large size.
void draw_ring(Canvas& canvas, Case& out);

// The same after a query: on or beside an edge, at or level with a vertex, at the ring's extremes.
void draw_ring_and_point(Canvas& canvas, Case& out);

// The vertices of such a ring in any order, and more points on and near its edges.
void draw_cloud(Canvas& canvas, Case& out);

}  // namespace seamfuzz::fuzz
