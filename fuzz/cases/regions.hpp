// Between a case about regions and their rings. A single test has closed rings after its query. A
// scene has each corner once, and a part for each region, whose rings close on their first index.
#pragma once

#include <set>

#include "fuzz/cases/case.hpp"

namespace seamfuzz::fuzz {

// No ring repeats its first point.
using Region = std::vector<std::vector<Point2d>>;

// Without a scene it takes the first region alone.
void set_regions(Case& out, Point2d query, const std::vector<Region>& regions);

// One whose rings do not close is empty.
std::vector<Region> regions_of(const Case& input);

void reverse_rings(Region& region);

// Neighbours have the edges that they share in opposite directions.
using RegionEdge = std::pair<Point2d, Point2d>;
std::set<RegionEdge> edges_of(const std::vector<Region>& regions);

}  // namespace seamfuzz::fuzz
