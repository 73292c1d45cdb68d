// How triangles in space join, and when a shot that none of them stops has leaked.
#pragma once

#include "fuzz/judging/evaluation.hpp"
#include "oracle/passage.hpp"
#include "oracle/surfaces.hpp"

namespace seamfuzz::fuzz {

using oracle::Edge3d;
using oracle::unmatched_sides;

bool is_flat(const Triangle3d& face);

// Whether the case is a shot followed by triangles, none of them flat, that form its scene. A
// T-vertex must lie exactly on its edge.
bool admits_surface(const Case& input);

// The shot and the face of one call.
oracle::FaceShot shot_of(const Signature& signature, PointSpan call);

// 64 ulps of the largest coordinate of a position.
double allowed_offset(const Function& function, PointSpan points);

// Whether the shot or the flight must be stopped, given how it passes in each call. Its crossings
// do not cancel, nor add up to a side that is culled. It also stays clear of the rim, and its ends
// of the faces, so that no rounding could take it round them.
bool must_be_stopped(const Evaluation& evaluation, std::span<const oracle::Passage> passages);

}  // namespace seamfuzz::fuzz
