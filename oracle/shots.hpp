// Where a shot from `from` to `to` meets walls. Depths are rounded up, as in depth.hpp.
#pragma once

#include <optional>

#include "oracle/oracle.hpp"

namespace seamfuzz::oracle {

struct Shot {
  Point2d from;
  Point2d to;
};

// The fraction of the way at which the shot first meets the wall ab, to the nearest double.
// A shot of zero length that is on the wall has 0.
std::optional<double> intercept(Shot shot, Point2d a, Point2d b);

// The rest require that the shot meets each wall that they are given.

// Whether it meets ab strictly before cd.
bool hits_before(Shot shot, Point2d a, Point2d b, Point2d c, Point2d d);

// How far the point at t is from the wall. For a shot along the wall, from where it first meets it.
double hit_error(Shot shot, Point2d a, Point2d b, double t);

// The same for a hit point, which must also be on the shot.
double hit_error(Shot shot, Point2d a, Point2d b, Point2d hit);

// How far the hit on ab is from the wall cd.
double hit_distance(Shot shot, Point2d a, Point2d b, Point2d c, Point2d d);

}  // namespace seamfuzz::oracle
