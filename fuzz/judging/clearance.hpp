// How far a failing case is from a degenerate position, beside how far rounding can reach.
#pragma once

#include "fuzz/judging/evaluation.hpp"

namespace seamfuzz::fuzz {

// Up to this size, every three points of a call are checked for being in line.
inline constexpr std::size_t few_points = 9;

// A mesh and a region repeat corners.
inline bool has_few_points(const Signature& signature, PointSpan call) {
  if (signature.has_region()) return call.size() <= few_points + 4;
  return call.size() <= (signature.has_mesh() ? 1 + 3 * 32 : few_points);
}

// For a few points in space, the tetrahedra whose flatness is a degenerate position. In a mesh
// those have the query and a face, or the query, an axis and an edge. Otherwise any four points
// make one.
std::vector<std::array<Point3d, 4>> tetrahedra_of(const Signature& signature, PointSpan points);

// Whether a failure of this depth shows in a picture of its case.
inline bool is_visible(double depth, double extent) { return depth > 0 && depth >= extent / 16; }

struct Clearance {
  double depth = 0;
  double distance = 0;  // the depth, or less if some points are nearer to a line, or a plane
  double extent = 0;
  double reach = 0;
  double slenderness = 1;  // of a triangle whose shape magnifies rounding; 1 if it is stout
  double rounding = 0;  // the distance up to which rounding in the function's type can be to blame

  // Above 1, rounding alone cannot explain the failure.
  double width() const { return distance > 0 ? distance / rounding : 0; }

  double share_of_extent() const { return distance > 0 ? distance / extent : 0; }
  // Well clear of any degenerate position.
  bool is_wide() const { return is_visible(depth, extent) && share_of_extent() >= 1.0 / 64; }
  bool is_far() const { return reach > 8 * extent; }

  // What `rounding` is for another type.
  double rounding_in(Type type) const;
  // The greatest width that cancellation can reach.
  double cancelling_width(const Function& function) const;
};

// For one call that fails at this depth.
Clearance clearance_of(const Function& function, PointSpan call, double depth);

// For a failure of several calls, that of the one which is nearest to a degenerate position.
Clearance clearance_of(const Evaluation& evaluation, const Failure& failure);

// Whether the calls that show the failure have ordinary proportions.
bool is_ordinary(const Evaluation& evaluation, const Failure& failure);

}  // namespace seamfuzz::fuzz
