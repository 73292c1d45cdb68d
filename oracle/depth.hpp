// Distances and areas, computed exactly and rounded once.
//
// A depth is rounded up, so it is zero only when the true value is. One that no double holds is the
// largest double.
#pragma once

#include "oracle/oracle.hpp"

namespace seamfuzz::oracle {

// The triangle's least height: how far a point must move to make the three collinear.
double height(Point2d a, Point2d b, Point2d c);

// More than that height, by about 2^-60 of the longest side, with no exact arithmetic.
double above_height(Point2d a, Point2d b, Point2d c);

double distance_to_segment(Point2d p, Point2d a, Point2d b);

// Requires at least one vertex.
double distance_to_ring(Point2d p, Points2d ring);

// The gap between disjoint segments, or how far crossing ones must move to part.
double separation(Point2d a, Point2d b, Point2d c, Point2d d);

// The turn a b c, or collinear unless the triangle's least height is over 2^-12 of its longest
// side. That is thousands of f32 roundings, so no fault on such a triangle is one of a near miss.
Turn clear_turn(Point2d a, Point2d b, Point2d c);

// The sign of the ring's area: left is counter-clockwise.
Turn winding(Points2d ring);

// The signed area times `factor`, to the nearest double, which may be zero or infinite.
double area(Points2d ring, double factor = 1);

// 2 * |area - claimed / factor| / perimeter: how far the ring must grow or shrink to have the
// claimed area. Requires a positive factor.
double area_depth(Points2d ring, double claimed = 0, double factor = 1);

}  // namespace seamfuzz::oracle
