// Where the faces of a solid pass through each other, or cover the same ground.
#pragma once

#include "level/rims.hpp"

namespace seamfuzz::level {

struct Collision {
  Id face;
  Id other;
  bool is_coplanar;
  double width;  // how far they must move to part: in their plane, if they have one
  Point3d at;
};

// Faces that only touch are left out, and so are flat ones.
std::vector<Collision> find_collisions(const Map& solid, Allowance& allowance);

}  // namespace seamfuzz::level
