// Closed meshes that take several convex pieces.
#pragma once

#include "fuzz/generators/sampler.hpp"

namespace seamfuzz::fuzz {

// Three points for each triangle: of one of add_solid's shapes, or of blocks that make an l-shape,
// a chair, a ring, stairs or a random shape, which is then counted as that. Some have thin-parts
// or ramps, or are hollow.
void draw_concave_solid(Sampler& sampler, Case& out);

}  // namespace seamfuzz::fuzz
