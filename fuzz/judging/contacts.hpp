// Judging whether two segments meet, and whether a shot gets through walls.
#pragma once

#include "fuzz/judging/trial.hpp"

namespace seamfuzz::fuzz {

// The fault, if any, in an answer about the segments p[0] p[1] and p[2] p[3]. `got` is 0 or 1 if
// `yes_or_no`, and otherwise a Contact.
std::optional<Failure> contact_fault(Ring p, Contact exact, int got, bool yes_or_no, Boundary rule);

// Whether the case is two segments in the function's domain.
bool admits_segment_pair(const Function& function, const Case& input);

// Whether the case is a shot followed by walls that form its scene: a corner, a room or separate
// walls.
bool admits_walls(const Case& input);

// One call for each wall: the shot, then the wall.
void ask_each_wall(const Case& input, Calls& calls);

// Files a `ray-leak` if the shot plainly goes through a corner or out of a room and no call reports
// a hit, or a `tunnel` if a flight so crosses its wall. A shot that only grazes a free end, or
// starts or stops at a wall, is no leak.
void judge_leak(Trial& trial);

// For a single test or a corner. A half-open function leaves out one end of a wall, and so hits
// only one wall of a corner; or one end of the shot, and so changes its answer when that is
// reversed.
bool is_typical_contact(const Trial& trial);

}  // namespace seamfuzz::fuzz
