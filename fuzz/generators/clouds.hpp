// Sets of points in space, for hulls.
#pragma once

#include "fuzz/generators/sampler.hpp"

namespace seamfuzz::fuzz {

// Either points on the family's plane and a few off it, or one of the shapes (rotated-lattice,
// near-duplicates, nearly-flat, sphere, ball, cylinder, on-a-solid) in the family's frame, which is
// then counted as that shape. Most have under 20 points, and a few have thousands.
void draw_cloud3d(Sampler& sampler, Case& out);

}  // namespace seamfuzz::fuzz
