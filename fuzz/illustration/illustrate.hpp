// Computes what reports draw of a finding. It depends on the function and the smallest case alone.
#pragma once

#include "fuzz/functions/target.hpp"

namespace seamfuzz::fuzz {

enum class Detail { full, hurried };

// Fills in the illustration of each finding, all of which are the target's. The function runs in a
// process of its own.
void illustrate(const Target& target, const std::vector<Finding*>& findings, Detail detail);

// The arithmetic of a built-in kernel on the finding's smallest case. Empty for a user's kernel,
// and for a case of very many points.
std::optional<Working> show_working(const Target& target, const Finding& finding);

// Every step of a built-in method that has no branch, on its signature's names.
std::vector<Step> formula_of(const Target& target);

// The case with the map's point moved that far. A shot in space moves as a whole, so that
// its map is the view along it.
Case moved_on_map(const Operation& operation, Case input, const PointMap& map, Point2d offset);

// Where the lines that decide a case cross the map of one of its points.
std::vector<Coordinates> exact_lines(const Target& target, const Case& input, const PointMap& map);

}  // namespace seamfuzz::fuzz
