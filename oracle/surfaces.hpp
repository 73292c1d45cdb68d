// Triangles against each other, and closed meshes. Depths are rounded up, as in depth.hpp.
#pragma once

#include "oracle/typed.hpp"

namespace seamfuzz::oracle {

// A flat triangle is its edges.
bool triangles_meet(const Triangle3d& one, const Triangle3d& other);
bool triangles_meet(const Typed& points);

// The gap between disjoint triangles, or else how far they must move to part. That is zero if they
// only touch, or lie in one plane.
double triangles_depth(const Triangle3d& one, const Triangle3d& other);

// Whether they meet anywhere but at the corners and the edge that they share. Requires that neither
// is flat.
bool triangles_collide(const Triangle3d& one, const Triangle3d& other);

// How often a closed mesh winds round the point. Empty if the point is on it.
std::optional<int> mesh_winding(Point3d p, Triangles<double> mesh);
// The first point is the one to test.
std::optional<int> mesh_winding(const Typed& points);

// Requires a triangle.
double distance_to_mesh(Point3d p, Triangles<double> mesh);

// Positive if a closed mesh faces outward.
Sign volume_sign(Triangles<double> mesh);

}  // namespace seamfuzz::oracle
