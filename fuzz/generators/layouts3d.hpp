// The layouts of triangles in space. A query or a shot comes first.
#pragma once

#include "fuzz/generators/sampler.hpp"

namespace seamfuzz::fuzz {

// One triangle, flat or not, and a shot at its edge or corner, up to it, away from it, in its
// plane, or anywhere.
void draw_shot_and_face(Sampler& sampler, Case& out);

// Two triangles in one plane or folded, and a shot at their shared edge.
void draw_shot_at_edge(Sampler& sampler, Case& out);

// Triangles closed round a hub, and a shot at the hub or at a spoke.
void draw_shot_at_fan(Sampler& sampler, Case& out);

// Two triangles along one edge of a third, and a shot at that edge.
void draw_shot_at_t_vertex(Sampler& sampler, Case& out);

// A solid, and a shot in or out at one of its edges or corners.
void draw_shot_at_solid(Sampler& sampler, Case& out);

// A flight through a triangle, as draw_flight makes one through a wall.
void draw_flight_through_face(Sampler& sampler, Case& out);

// Two triangles that touch, cross, or lie in one plane.
void draw_face_pair(Sampler& sampler, Case& out);

// A query, then three points for each triangle of a solid. The first is the one that it is near.
void draw_point_and_mesh(Sampler& sampler, Case& out);

}  // namespace seamfuzz::fuzz
