// Makes cases of a level's seams. Walls and faces stay where the level has them, rounded to the
// function's type, and only the query or the shot is drawn.
#pragma once

#include "fuzz/generators/sampler.hpp"
#include "fuzz/seams/seams.hpp"

namespace seamfuzz::fuzz {

// How to steer a query, towards a shorter failure or a deeper one.
struct Steering {
  std::optional<int> digits{};  // the most significant ones
  double depth = 0;             // if not zero, it stands a little further than this from its edge
  bool thins = false;           // a hull gets only some of the vertices
};

// Gives the name that the case is counted under, or nothing if the function admits no case there.
// Requires a target with seams.
std::optional<std::string_view> draw_at_seam(Sampler& sampler, std::size_t seam, Case& out,
                                             Steering steering = {});

// The scene that a seam of a solid stands for, or with `alone` a single test on its first face. A
// hull then gets only some of the vertices.
std::string_view draw_in_solid(Sampler& sampler, const Seam& seam, bool alone, Case& out);

// Those of the corners' faces, as a phrase.
std::string names_of(const Topology& topology, const std::vector<Id>& corners);

using Shot = std::pair<Point2d, Point2d>;

// Through the corner of the walls a-v and v-b, or within a rounding of it.
Shot aim_at_corner(Sampler& sampler, Point2d a, Point2d v, Point2d b);

// Across the wall, past one of its ends, up to it, or along it.
Shot aim_at_wall(Sampler& sampler, Point2d a, Point2d b);

}  // namespace seamfuzz::fuzz
