// Distances and areas, computed exactly and rounded once.
//
// A depth is rounded up, so it is zero only when the true value is. One that no double holds is
// the largest double.
#pragma once

#include "oracle/oracle.hpp"

namespace seamfuzz::oracle {

// The triangle's least height: how far a point must move to make the three collinear.
double height(P a, P b, P c);

// More than that height, by about 2^-60 of the longest side, with no exact arithmetic.
double above_height(P a, P b, P c);

double distance_to_segment(P p, P a, P b);

// Requires at least one vertex.
double distance_to_ring(P p, Ring ring);

// The gap between disjoint segments, or how far crossing ones must move to part.
double separation(P a, P b, P c, P d);

// The turn a b c, or collinear unless the triangle's least height is over 2^-12 of its longest
// side. That is thousands of f32 roundings, so no fault on such a triangle is one of a near miss.
Turn clear_turn(P a, P b, P c);

// The sign of the ring's area: left is counter-clockwise.
Turn winding(Ring ring);

// The signed area times `factor`, to the nearest double, which may be zero or infinite.
double area(Ring ring, double factor = 1);

// 2 * |area - claimed / factor| / perimeter: how far the ring must grow or shrink to have the
// claimed area. Requires a positive factor.
double area_depth(Ring ring, double claimed = 0, double factor = 1);

}  // namespace seamfuzz::oracle
