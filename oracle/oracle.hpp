// The true answers, from CGAL's exact predicates.
//
// Every function here and in depth.hpp requires finite coordinates, on which alone CGAL is defined,
// and throws std::domain_error otherwise. They must run in the default floating-point environment.
#pragma once

#include <seamfuzz/values.hpp>

#include <cstddef>
#include <vector>

namespace seamfuzz::oracle {

using P = Point<double>;
using Ring = Points<double>;

Turn orient(P a, P b, P c);

// A segment of zero length is a point.
Contact segments(P a, P b, P c, P d);

// A flat triangle is its edges.
Location point_in_triangle(P p, P a, P b, P c);

// By the even-odd rule. A flat ring is its edges. Requires at least 3 vertices.
Location point_in_polygon(P p, Ring ring);

// How often the ring runs counter-clockwise round p. Requires that p is not on it.
int winding_number(P p, Ring ring);

// The strict corners, counter-clockwise from the least. Of equal points, the first one's index.
std::vector<std::size_t> hull(Ring points);

// Whether one line holds all the points.
bool is_flat(Ring points);

// Both allow straight corners and a vertex that is repeated at once. Neither allows a flat ring.
bool is_simple(Ring ring);
bool is_convex(Ring ring);

}  // namespace seamfuzz::oracle
