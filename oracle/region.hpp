// The rings of a region. A call is the query, and then closed rings as in values/region.hpp.
#pragma once

#include "oracle/oracle.hpp"

namespace seamfuzz::oracle {

// Empty unless they all close.
std::vector<RegionRing<double>> rings_of(Points2d call);

// From the query to the nearest edge.
double distance_to_region(Points2d call);

// Requires rings that do not cross, and share one point at most.
bool encloses(Points2d outer, Points2d inner);

// Whether every library should take the rings. Each is simple and has no edge of zero length. They
// neither cross nor share a stretch, and no chain of touching rings comes back to its start. A hole
// is directly inside its outline, and an outline inside nothing or directly inside a hole.
bool is_valid_region(const std::vector<RegionRing<double>>& rings);

}  // namespace seamfuzz::oracle
