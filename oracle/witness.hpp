#pragma once

#include "values/vectors.hpp"

namespace seamfuzz::oracle {

// A point that shows a flaw, and how far it is from where it would not.
struct Witness {
  Point3d at;
  double depth;
};

}  // namespace seamfuzz::oracle
