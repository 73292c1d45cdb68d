// How a surface differs from a convex hull. Plain doubles pick each witness, so among near equals
// it may not be the deepest. Its depth is exact.
#pragma once

#include "oracle/hull3d.hpp"
#include "oracle/witness.hpp"

namespace seamfuzz::oracle {

// Empty only if the hull contains all the points.
std::optional<Witness> furthest_outside(const Hull3d& hull, Points3d points);

// The centroid that lies deepest in the hull, of a face that has some of the hull above it. Empty
// only if there is no such face. Requires that the hull contains the surface.
std::optional<Witness> deepest_dent(const Hull3d& hull, Triangles<double> surface);

// The same for a face that has some of the hull on each side, so that winding does not matter.
std::optional<Witness> dent_of_piece(const Hull3d& hull, Triangles<double> surface);

// Twice its volume over its area: for a slab, about its thickness. Zero only if it is flat.
double mean_thickness(const Hull3d& hull);

}  // namespace seamfuzz::oracle
