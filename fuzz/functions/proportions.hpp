// The edges and angles of the walls, faces and rings in one call. A query may be anywhere.
#pragma once

#include <cmath>

#include "values/point_list.hpp"
#include "values/signature.hpp"

namespace seamfuzz::fuzz {

// Each is infinite if the call has none.
struct Proportions {
  double shortest_edge = INFINITY;
  double least_angle = INFINITY;  // in degrees: at a corner, or where a shot meets a wall
  double direction = INFINITY;    // the length of a ray's

  // Whether a level designer would make it, in a case of this extent.
  bool is_ordinary(double extent) const {
    return shortest_edge > 0 && shortest_edge >= extent / 1000 && least_angle >= 1 &&
           direction >= std::fmin(extent, 1) / 1000;
  }
};

// A cloud has those of its hull. In space, that hull's mean thickness counts as its shortest edge.
Proportions proportions_of(const Signature& signature, PointSpan call);

}  // namespace seamfuzz::fuzz
