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

using Edge3d = std::pair<Point3d, Point3d>;

// The edges that are not run as often one way as the other. Corners go by their positions.
std::vector<Edge3d> without_pairs(std::vector<Edge3d> edges);
std::vector<Edge3d> unmatched_sides(Triangles<double> faces);

// Requires a triangle.
double distance_to_mesh(Point3d p, Triangles<double> mesh);

// Positive if a closed mesh faces outward.
Sign volume_sign(Triangles<double> mesh);

// The unit vector toward the face's front, right to an ulp however thin the face is. Zero if it is
// flat.
Point3d exact_normal(const Triangle3d& face);

// The signed volume of a closed mesh, to the nearest double.
double volume(Triangles<double> mesh);
double volume(const Typed& points);

long double rough_area(Triangles<double> mesh);

// The volume of one closed mesh less that of another, over the area of both: how far their faces
// must move for the two to agree. It is zero only if they do.
double volume_gap(Triangles<double> one, Triangles<double> other);

// Whether any two of its faces collide. Requires that none is flat.
bool touches_itself(Triangles<double> mesh);

}  // namespace seamfuzz::oracle
