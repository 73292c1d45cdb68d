// How the answers of many calls must fit together: at walls, among faces, and as signs.
#pragma once

#include <span>

#include "fuzz/judging/evaluation.hpp"

namespace seamfuzz::fuzz {

// The fault, if any, in an answer about the segments p[0] p[1] and p[2] p[3]. `got` is 0 or 1 if
// `yes_or_no`, and otherwise a Contact.
std::optional<Failure> contact_fault(Points2d p, Contact exact, int got, bool yes_or_no,
                                     Boundary rule);

// Whether the case is two segments in the function's domain.
bool admits_segment_pair(const Function& function, const Case& input);

// Whether the case is a shot followed by walls that form its scene: a corner, a room or separate
// walls.
bool admits_walls(const Case& input);

// Whether the case's parts are that wall or face, and then a path from its first point to its
// second.
bool is_flight(const Case& input, const Indices& wall);

// One call for each wall or face, or for each frame of a flight: the shot, then the wall.
void ask_each_wall(const Case& input, Calls& calls);

// Files a `ray-leak` if the shot plainly goes through a corner or out of a room and no call reports
// a hit, or a `tunnel` if a flight so crosses its wall. A shot that only grazes a free end, or
// starts or stops at a wall, is no leak.
void judge_leak(Evaluation& evaluation);

// For a single test or a corner. A half-open function leaves out one end of a wall, and so hits
// only one wall of a corner; or one end of the shot, and so changes its answer when that is
// reversed.
bool is_typical_contact(const Evaluation& evaluation);

// Whether the case is a query point followed by faces that form its scene. The faces all wind the
// same way, and are in the function's domain. A T-vertex must lie exactly on its edge: one that was
// rounded off it is a crack in the data, and no kernel's fault.
bool admits_faces(const Function& function, const Case& input, std::size_t max_vertices);

// Files a `gap` or an `overlap`, given where the query truly lies in each face or region.
// Call i asked about part i.
void judge_seams(Evaluation& evaluation, std::span<const Location> exact);

// The subsets of `size` of up to seven points, in dictionary order.
const std::vector<Indices>& subsets(std::size_t points, std::size_t size);

// False if no real points have these signs for those subsets.
bool can_be_real(std::size_t points, std::size_t size, std::span<const int> signs);

// A walk crosses the first edge that has the query on its outer side, until there is none. True if
// from some triangle it goes round for ever by the turns `got`, and arrives by the turns `right`.
bool has_endless_walk(const Case& mesh, std::span<const int> got, std::span<const int> right);

}  // namespace seamfuzz::fuzz
