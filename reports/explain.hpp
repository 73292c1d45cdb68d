// What a finding means, in plain sentences.
#pragma once

#include <string>

#include "results/results.hpp"

namespace seamfuzz::reports {

// What happened: "a point on the floor belongs to no face".
std::string headline(const Finding& finding);

// How much it matters: "up to 0.00014 units from the seam". Empty for a crash.
std::string depth_phrase(const Finding& finding);

// The depth in steps of the type at the deepest case's largest coordinate: "1.2 ulps".
std::string depth_in_ulps(const Finding& finding);

// Whether `a` has graver consequences than `b`: a crash, then a leak, then the greater depth.
bool is_graver(const Finding& a, const Finding& b);

}  // namespace seamfuzz::reports
