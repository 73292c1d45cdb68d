// On which side the last of four points is of the plane through the others.
#pragma once

#include "oracle/typed.hpp"

namespace seamfuzz::oracle {

// Positive is where (b - a) x (c - a) points.
Sign orient3d(std::span<const Point3d> points);
Sign orient3d(const Typed& points);

// The least distance from one of the points to the plane through the others. It is rounded up, as
// in depth.hpp.
double orient3d_depth(std::span<const Point3d> points);

bool are_collinear(Point3d a, Point3d b, Point3d c);

}  // namespace seamfuzz::oracle
