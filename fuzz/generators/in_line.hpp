// Aims at what ray casters, fans and bounding boxes usually do, for functions that cannot be seen
// into.
#pragma once

#include "fuzz/generators/sampler.hpp"

namespace seamfuzz::fuzz {

inline constexpr std::string_view in_line_family = "in-line";

// Now and then moves the query of a ring, or of a scene of faces, into line with a vertex and a
// second point. True if it has done so; the target then still admits the case.
bool sometimes_put_in_line(Sampler& sampler, Case& input);

}  // namespace seamfuzz::fuzz
