// The shapes that the points of a case stand for.
#pragma once

#include "results/results.hpp"

namespace seamfuzz::reports {

struct Shape {
  enum class Role { query, face, wall, shot, loose_points };

  Role role;
  Indices points;
};

std::vector<Shape> shapes_of(const Finding& finding, const Example& example);

// The smallest case as one GEOMETRYCOLLECTION, in numbers that read back exactly.
std::string finding_wkt(const Finding& finding);

}  // namespace seamfuzz::reports
