// Shots and queries at the faces of a scene in space.
#pragma once

#include "fuzz/generators/sampler.hpp"

namespace seamfuzz::fuzz {

// A point of the segment ab, or of the face, not yet rounded. On a grid it is one through which a
// shot can pass exactly.
Point3d point_on_edge(Sampler& sampler, Point3d a, Point3d b);
Point3d point_on_face(Sampler& sampler, const Triangle3d& face);

// From `aim`, as far again as `from` is or any distance like that, but within the range.
Point3d beyond(Sampler& sampler, Point3d from, Point3d aim);

// Makes those the case's first two points, or for a ray the first and a direction.
void set_shot(Sampler& sampler, Case& out, Point3d from, Point3d to);

// A shot through `aim`, or very near it. It comes from `start`, or else from near by, from afar,
// along an axis or a diagonal, or at a grazing angle to the face.
void shoot_through(Sampler& sampler, Case& out, Point3d aim, const Triangle3d& face, Point3d start);

// A shot at the face's edge, its corner or its inside, which may stop there.
void shoot_at_face(Sampler& sampler, Case& out, const Triangle3d& face, Point3d start);

// A triangle that touches the face or nearly does, with `a` and `b` as corners if they suit.
Triangle3d triangle_against(Sampler& sampler, const Triangle3d& face, Point3d a, Point3d b);

// A query on or beside the face, or one from which a likely ray meets its edge or its corner.
Point3d query_against(Sampler& sampler, const Triangle3d& face, Point3d inside);

}  // namespace seamfuzz::fuzz
