// The generator families. Each constructs its hard cases directly, at every scale of the range.
#pragma once

#include <span>

#include "fuzz/generators/canvas.hpp"

namespace seamfuzz::fuzz {

std::span<const Family> all_families();

// Those whose numbers are short to write.
std::span<const Family> short_families();

// Families that lie on a grid, in grid_families.cpp.
void draw_small_integers(Canvas& canvas, Sketch& sketch);
void draw_short_decimals(Canvas& canvas, Sketch& sketch);
void draw_lattice(Canvas& canvas, Sketch& sketch);
void draw_exactly_collinear(Canvas& canvas, Sketch& sketch);

// Fills the free points from the canvas's frame.
inline void scatter(Canvas& canvas, std::vector<P>& points) {
  for (P& p : points) p = canvas.any_point();
}

}  // namespace seamfuzz::fuzz
