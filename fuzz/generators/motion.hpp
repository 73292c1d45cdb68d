// Straight paths along which a case can be moved, any distance.
#pragma once

#include <utility>
#include <vector>

#include "fuzz/generators/sampler.hpp"

namespace seamfuzz::fuzz {

// How fast each coordinate changes. The fastest has a rate of 1 or -1, unless none can change.
using Motion = std::vector<double>;

// Moves one coordinate, one point, or the whole case. In a level only the queries move.
Motion draw_motion(Sampler& sampler, const Case& input);

// One that keeps points on the lines that they are on, so a near miss stays one.
Motion draw_aligned_motion(Sampler& sampler, const Case& input);

// Moves one coordinate of a query or of any point, and leaves all other numbers as they are.
Motion draw_single_motion(Sampler& sampler, const Case& input);

// The result lies in the target's spaces, but may not be admissible.
Case moved(const Target& target, const Case& start, const Motion& motion, double distance);

// The least and the greatest distance that keep the case within the range.
std::pair<double, double> room_to_move(const Target& target, const Case& input,
                                       const Motion& motion);

// An ulp of the largest coordinate that moves.
double least_step(const Target& target, const Case& input, const Motion& motion);

}  // namespace seamfuzz::fuzz
