#pragma once

#include "results/results.hpp"

namespace seamfuzz::fuzz {

// Adds one part of a campaign to the whole. It only sums counts and picks the smallest and deepest
// cases under a total order, so it needs no kernel, and the order of the parts does not matter.
// Findings stay sorted by run, kind and scene.
void join(Results& whole, const Results& part);

// Whether joining the two would keep the smallest case of `finding`, and so its illustration.
bool would_be_shown(const Finding& finding, const Finding& known);

}  // namespace seamfuzz::fuzz
