// Where a shot from `from` to `to` meets walls. Depths are rounded up, as in depth.hpp.
#pragma once

#include <optional>

#include "oracle/oracle.hpp"

namespace seamfuzz::oracle {

struct Shot {
  P from;
  P to;
};

// The fraction of the way at which the shot first meets the wall ab, to the nearest double.
// A shot of zero length that is on the wall has 0.
std::optional<double> intercept(Shot shot, P a, P b);

// The rest require that the shot meets each wall that they are given.

// Whether it meets ab strictly before cd.
bool hits_before(Shot shot, P a, P b, P c, P d);

// How far the point at t is from the wall. For a shot along the wall, from where it first meets it.
double hit_error(Shot shot, P a, P b, double t);

// How far the hit on ab is from the wall cd.
double hit_distance(Shot shot, P a, P b, P c, P d);

}  // namespace seamfuzz::oracle
