// The true convex hull in space. It is built here, on CGAL's exact predicates: CGAL 5.5's own
// convex_hull_3 is inexact when it writes to lists of vertices and faces.
#pragma once

#include "oracle/typed.hpp"

namespace seamfuzz::oracle {

class Hull3d {
 public:
  // Requires a point.
  explicit Hull3d(Points3d points);

  // Whether one plane holds all the points.
  bool is_flat() const { return is_flat_; }
  // The strict corners, in rising order. Of equal points, the first one's index.
  const std::vector<std::size_t>& corners() const { return corners_; }
  // They face outward. A flat hull is covered once, and a line or a point by one flat triangle.
  const std::vector<Triangle3d>& faces() const { return faces_; }

  // Its surface counts.
  bool contains(Point3d p) const;
  // Whether some of it is strictly above the face.
  bool rises_above(const Triangle3d& face) const;

  // The least that a corner must move to be lost.
  double corner_margin() const;

 private:
  std::vector<Point3d> points_;  // sorted, and each once
  std::vector<std::vector<std::size_t>> neighbours_;
  std::vector<std::size_t> corners_;
  std::vector<Point3d> corner_points_;
  std::vector<Triangle3d> faces_;
  bool is_flat_;
};

std::vector<std::size_t> hull3d_corners(const Typed& points);

}  // namespace seamfuzz::oracle
