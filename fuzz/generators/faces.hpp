// Layouts of a query point and faces. The query comes first.
#pragma once

#include "fuzz/generators/canvas.hpp"

namespace seamfuzz::fuzz {

// One triangle, flat or not, and a point at an edge, at a vertex or anywhere.
void draw_triangle_and_point(Canvas& canvas, Case& out);

// Two triangles, and a point at their shared edge.
void draw_edge(Canvas& canvas, Case& out);

// Triangles closed round a hub, and a point at the hub or at a spoke.
void draw_fan(Canvas& canvas, Case& out);

// Two triangles along one edge of a third, and a point at that edge.
void draw_t_vertex(Canvas& canvas, Case& out);

// An uneven grid of triangles or of quadrilaterals, and a point at an inner edge or vertex.
void draw_triangle_grid(Canvas& canvas, Case& out);
void draw_quad_grid(Canvas& canvas, Case& out);

// Makes polygons of a scene's triangles, by pushing some of their rim edges outward.
void bulge_rim(Canvas& canvas, Case& out);

// Appends two to five points that follow `first` counter-clockwise round the hub.
void add_spokes(Canvas& canvas, Case& out, P hub, P first);

// Reverses the ring that follows the first `lead` points, if the domain asks for the other winding.
void wind_ring(const Domain& domain, Case& out, int lead);

}  // namespace seamfuzz::fuzz
