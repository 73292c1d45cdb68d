// Closed surfaces in the sampler's frame.
#pragma once

#include "fuzz/generators/sampler.hpp"

namespace seamfuzz::fuzz {

// Appends a solid's corners, and its triangles as parts, facing outward: a tetrahedron, a box, a
// double pyramid or a prism, of which the last two may be dented. Gives a point that is likely to
// be inside.
Point3d add_solid(Sampler& sampler, Case& out);

// Appends a second surface, that lies in the first as a core or a cavity, or overlaps it. The first
// has all the points from `first` on.
void add_shell(Sampler& sampler, Case& out, int first, Point3d inside);

// Appends two triangles as parts, on either diagonal.
void add_quad(Sampler& sampler, Case& out, Indices quad);

// Starts each face at any corner.
void turn_faces(Sampler& sampler, Case& out);

// Appends three points for each of the solid's faces, in any order.
void add_as_mesh(Sampler& sampler, Case solid, Case& out);

// Where x, y and z go. Unless it is slanted, each goes along an axis.
std::array<Point3d, 3> any_rotation(Sampler& sampler, bool is_slanted);

}  // namespace seamfuzz::fuzz
