// The engine for a level. Nothing here moves one of the level's vertices.
#pragma once

#include "fuzz/engines/itinerary.hpp"
#include "fuzz/engines/workbench.hpp"

namespace seamfuzz::fuzz {

// Tries one case at each seam of the itinerary. `seed` is the campaign's.
void tour(Workbench& bench, const Budget& budget, Itinerary itinerary, std::uint64_t seed);

// Returns to the seams of a finding's two cases, for a deeper one and a shorter one.
void revisit(Workbench& bench, const Tally::Entry& entry, const Budget& budget);

}  // namespace seamfuzz::fuzz
