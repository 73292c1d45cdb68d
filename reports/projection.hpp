// Where a case's points fall in the square of its drawing.
#pragma once

#include "results/finding.hpp"
#include "values/signature.hpp"
#include "values/vectors.hpp"

namespace seamfuzz::reports {

// In the units of the templates' viewBox, with y down.
inline constexpr double scene_side = 330;

struct Projection {
  std::vector<Point2d> pixels;  // whole numbers
  // The circle or the sphere through the first points, unless they are all but flat.
  double radius = 0;
  Point2d centre{};

  // The rest is for space.
  std::vector<Point2d> axes{};   // where a unit step along x, y and z goes
  std::vector<Point3d> model{};  // from the middle of the square, in its units; then the centre
  bool is_shortened = false;     // an end of the shot is drawn nearer than it is
};

// At one scale on every axis. Space is seen from above and from the side, with z up, in whichever
// of a few directions keeps the points furthest apart, and fits the square however it is turned.
Projection project(const Signature& signature, const std::vector<Coordinates>& positions,
                   bool is_flight);

}  // namespace seamfuzz::reports
