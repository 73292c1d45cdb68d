// The layouts, which arrange a family's points into cases. A query or a shot comes first.
#pragma once

#include "fuzz/generators/sampler.hpp"

namespace seamfuzz::fuzz {

// One triangle, flat or not, and a point at an edge, at a vertex or anywhere.
void draw_triangle_and_point(Sampler& sampler, Case& out);

// Two triangles, and a point at their shared edge.
void draw_edge(Sampler& sampler, Case& out);

// Triangles closed round a hub, and a point at the hub or at a spoke.
void draw_fan(Sampler& sampler, Case& out);

// A walk goes round a hub for ever if every spoke puts the query on the same side. This has the
// fewest spokes, at any angles, and a query that is nearer to the hub than an ulp of their far
// ends.
void draw_three_spokes(Sampler& sampler, Case& out);

// Two triangles along one edge of a third, and a point at that edge.
void draw_t_vertex(Sampler& sampler, Case& out);

// An uneven grid of triangles or of quadrilaterals, and a point at an inner edge or vertex.
void draw_triangle_grid(Sampler& sampler, Case& out);
void draw_quad_grid(Sampler& sampler, Case& out);

// Makes polygons of a scene's triangles, by pushing some of their rim edges outward.
void bulge_rim(Sampler& sampler, Case& out);

// Appends two to five points that follow `first` counter-clockwise round the hub.
void add_spokes(Sampler& sampler, Case& out, Point2d hub, Point2d first);

// Reverses the ring that follows the first `lead` points, if the domain asks for the other winding.
void wind_ring(const Domain& domain, Case& out, int lead);

// Two segments that meet in a T, end to end, along one line, or anyhow.
void draw_segment_pair(Sampler& sampler, Case& out);

// A shot at the point where two walls meet.
void draw_corner(Sampler& sampler, Case& out);

// A shot out of a closed room, at one of its corners or along one of its walls.
void draw_room(Sampler& sampler, Case& out);

// A shot through two walls at nearly the same point.
void draw_close_walls(Sampler& sampler, Case& out);

// A flight through a wall, cut into frames. Often one of them ends on the wall, or very near it.
// Its points are the flight's ends, the wall's ends and the positions between; its parts are the
// wall and the path.
void draw_flight(Sampler& sampler, Case& out);

// Completes a flight of which the case has the start, room for the end, and the wall or face.
template <DoublePoint P>
void add_flight(Sampler& sampler, Case& out, P crossing);

// Either a ring with a run of vertices on the family's line, or one of the shapes (convex, star,
// comb, spiral, rectilinear, tangled) in the family's frame, which is then counted as that shape.
// Some get collinear runs, repeated vertices or a stretch walked twice, and some are padded to a
// large size.
void draw_ring(Sampler& sampler, Case& out);

// One of those that is likely to be simple. Some have a vertex on, or a rounding from, the line
// between two others.
void draw_simple_ring(Sampler& sampler, Case& out);

// A ring after a query: on or beside an edge, at or level with a vertex, at the ring's extremes.
void draw_ring_and_point(Sampler& sampler, Case& out);

// Such a query, against any of the rings.
Point2d draw_query(Sampler& sampler, Points2d ring);

// One to three polygons, side by side or as an island in a hole, and a point at one of their rings.
// Some holes touch their outline, or each other.
void draw_region_and_point(Sampler& sampler, Case& out);

// A region, the neighbour that fills its hole, and a point at their seam. The case's scene says
// whether the hole touches the outline.
void draw_filled_hole(Sampler& sampler, Case& out);

// The vertices of such a ring in any order, and more points on and near its edges.
void draw_cloud(Sampler& sampler, Case& out);

// Code has other paths for large input, so a small hard case is sometimes padded. This is any size
// up to the generators' limit, and often one at or beside a round number.
std::size_t large_size(Sampler& sampler);

// Adds points after the first `lead` until there are `size`. A ring gets them along one edge, and
// any other set of points within itself. Requires two points or more after the lead.
void pad_ring(Sampler& sampler, Case& out, std::size_t lead, std::size_t size, bool is_ring);

}  // namespace seamfuzz::fuzz
