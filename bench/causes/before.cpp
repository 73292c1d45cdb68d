// The baseline for harmless.cpp and regressed.cpp. Every function here rounds.
#include "declare.hpp"
#include "formulas.hpp"

using namespace causes;

SEAMFUZZ_KERNEL(kernel, "side", float) { add_orient(kernel, cross); }

SEAMFUZZ_KERNEL(kernel, "side-double", double) { add_orient(kernel, cross); }

SEAMFUZZ_KERNEL(kernel, "side-float", float) { add_orient(kernel, cross); }

// Has a tolerance.
SEAMFUZZ_KERNEL(kernel, "side-snapped", float) { add_orient(kernel, snapped(cross, 1e-5)); }

// Has cancellation.
SEAMFUZZ_KERNEL(kernel, "side-expanded", double) { add_orient(kernel, expanded_cross); }

SEAMFUZZ_KERNEL(kernel, "side-strict", double) { add_orient(kernel, cross); }

SEAMFUZZ_KERNEL(kernel, "shot", float) { add_intercept(kernel, Shot{}); }

// Misses a shot along the wall.
SEAMFUZZ_KERNEL(kernel, "shot-flawed", float) {
  add_intercept(kernel, Shot{.handles_parallel = false});
}

// Has a tolerance.
SEAMFUZZ_KERNEL(kernel, "shot-guarded", double) {
  add_intercept(kernel, Shot{.least_denominator = 1e-9});
}

SEAMFUZZ_KERNEL(kernel, "crossing", float) { add_segments(kernel, hits({})); }

SEAMFUZZ_KERNEL(kernel, "crossing-double", double) { add_segments(kernel, hits({})); }

// Misses collinear overlaps.
SEAMFUZZ_KERNEL(kernel, "crossing-flawed", float) {
  add_segments(kernel, hits({.handles_parallel = false}));
}

SEAMFUZZ_KERNEL(kernel, "triangle", float) {
  add_triangle(kernel, same_sides(cross)).no_degenerate_input();
}

SEAMFUZZ_KERNEL(kernel, "triangle-weights", double) {
  add_triangle(kernel, Barycentric{}).no_degenerate_input();
}

// A flat triangle holds its whole line.
SEAMFUZZ_KERNEL(kernel, "triangle-flawed", float) { add_triangle(kernel, same_sides(cross)); }

SEAMFUZZ_KERNEL(kernel, "polygon", float) { add_polygon(kernel, even_odd(crosses_ray)); }

SEAMFUZZ_KERNEL(kernel, "polygon-double", double) { add_polygon(kernel, even_odd(crosses_ray)); }

SEAMFUZZ_KERNEL(kernel, "area", double) {
  add_area(kernel, [](auto ring) { return area_about(ring[0], ring); });
}

SEAMFUZZ_KERNEL(kernel, "hull", float) { add_hull(kernel, chain_hull(cross)); }

SEAMFUZZ_KERNEL(kernel, "circle", double) { add_incircle(kernel, in_circle); }

SEAMFUZZ_KERNEL(kernel, "volume", float) { add_orient3d(kernel, volume); }

SEAMFUZZ_KERNEL(kernel, "volume-double", double) { add_orient3d(kernel, volume); }
