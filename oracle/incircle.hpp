// Where the last of four points is from the circle through the others.
#pragma once

#include "oracle/typed.hpp"

namespace seamfuzz::oracle {

// Positive is inside, if the first three run counter-clockwise.
Sign incircle(Points2d points);
Sign incircle(const Typed& points);

// The least distance from one of the points to the circle, or the line, through the others. It is
// rounded up, as in depth.hpp.
double incircle_depth(Points2d points);

}  // namespace seamfuzz::oracle
