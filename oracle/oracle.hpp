// The true answers, from CGAL's exact predicates.
//
// Every function here and in depth.hpp requires finite coordinates, on which alone CGAL is defined,
// and throws std::domain_error otherwise. They must run in the default floating-point environment.
#pragma once

#include <cstddef>
#include <vector>

#include "values/vectors.hpp"

namespace seamfuzz::oracle {

Turn orient(Point2d a, Point2d b, Point2d c);

// A segment of zero length is a point.
Contact segments(Point2d a, Point2d b, Point2d c, Point2d d);

// Inside is strictly between the ends, which are the boundary.
Location point_on_segment(Point2d p, Point2d a, Point2d b);

// A flat triangle is its edges.
Location point_in_triangle(Point2d p, Point2d a, Point2d b, Point2d c);

// By the even-odd rule. A flat ring is its edges. Requires at least 3 vertices.
Location point_in_polygon(Point2d p, Points2d ring);

// The same over all the rings that follow the query. Requires that they close: see
// values/region.hpp.
Location point_in_region(Points2d call);

// How often the ring runs counter-clockwise round p. Requires that p is not on it.
int winding_number(Point2d p, Points2d ring);

// The strict corners, counter-clockwise from the least. Of equal points, the first one's index.
std::vector<std::size_t> hull(Points2d points);

// Whether one line holds all the points.
bool is_flat(Points2d points);

// Both allow straight corners and a vertex that is repeated at once. Neither allows a flat ring.
bool is_simple(Points2d ring);
bool is_convex(Points2d ring);

}  // namespace seamfuzz::oracle
