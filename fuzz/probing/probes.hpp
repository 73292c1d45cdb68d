// The cases that a function's conventions are read from.
#pragma once

#include "fuzz/functions/target.hpp"

namespace seamfuzz::fuzz {

struct Probe {
  Case input;
  // Its answer is the same under any convention but sign and scale. The others are exactly on a
  // boundary or a seam, or where the fill rules part, and only tell conventions apart.
  bool is_clear_cut;
};

// The probes' grid has this many cells to each side of its centre.
inline constexpr double probe_cells = 16;

bool has_room_for_probes(const Space& space);

// Powers of two for the grid's step: one at the scale of the range, and then ones nearer to 1,
// where a function that overflows or underflows at that scale can still show its conventions.
std::vector<double> probe_steps(const Space& space);

// The same cases every time.
std::vector<Probe> make_probes(const Target& target, double step);

}  // namespace seamfuzz::fuzz
