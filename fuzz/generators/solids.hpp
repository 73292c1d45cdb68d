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

}  // namespace seamfuzz::fuzz
