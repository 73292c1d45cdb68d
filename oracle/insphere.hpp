// Where the last of five points is from the sphere through the others.
#pragma once

#include "oracle/typed.hpp"

namespace seamfuzz::oracle {

// Positive is inside, if the orient3d of the first four is positive.
Sign insphere(Points3d points);
Sign insphere(const Typed& points);

// The least distance from one of the points to the sphere through the others. It is rounded up, as
// in depth.hpp.
double insphere_depth(Points3d points);

}  // namespace seamfuzz::oracle
