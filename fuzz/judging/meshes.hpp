// Closed meshes as cases have them: three points for each triangle, welded by position.
#pragma once

#include "fuzz/cases/case.hpp"
#include "fuzz/functions/function.hpp"

namespace seamfuzz::fuzz {

// Whether it is closed, faces away from its inside, does not touch itself, and has no flat
// triangle. It may have cavities and separate parts.
bool bounds_a_solid(Triangles<double> mesh);

// Requires a closed mesh. Whether it winds more than once round some point is left to the caller.
bool is_in_domain(const Domain& domain, Triangles<double> mesh);

// The edge from that point to the next corner collapses, and the triangles on it go.
void collapse_edge(const Signature& signature, Case& input, int index);

}  // namespace seamfuzz::fuzz
