// Functions of before.cpp that have been made worse. The gate should fail each.
#include "declare.hpp"
#include "formulas.hpp"

using namespace causes;

// A new tolerance on the cross product.
SEAMFUZZ_KERNEL(kernel, "side", float) { add_orient(kernel, snapped(cross, 1e-4)); }

// Narrowed to floats.
SEAMFUZZ_KERNEL(kernel, "side-double", double) { add_orient(kernel, in_type<float>(cross)); }

// The expanded formula.
SEAMFUZZ_KERNEL(kernel, "side-float", float) { add_orient(kernel, expanded_cross); }

// The tolerance is 100 times as large.
SEAMFUZZ_KERNEL(kernel, "side-snapped", float) { add_orient(kernel, snapped(cross, 1e-3)); }

// Narrowed to floats.
SEAMFUZZ_KERNEL(kernel, "side-expanded", double) {
  add_orient(kernel, in_type<float>(expanded_cross));
}

// A new relative tolerance.
SEAMFUZZ_KERNEL(kernel, "side-strict", double) { add_orient(kernel, relative_cross(1e-10)); }

// t may reach 1.02.
SEAMFUZZ_KERNEL(kernel, "shot", float) { add_intercept(kernel, Shot{.max_t = 1.02}); }

// Walls are 10% too long.
SEAMFUZZ_KERNEL(kernel, "shot-flawed", float) {
  add_intercept(kernel, Shot{.wall_slack = 0.05, .handles_parallel = false});
}

// The tolerance grows from 1e-9 to 1e-4.
SEAMFUZZ_KERNEL(kernel, "shot-guarded", double) {
  add_intercept(kernel, Shot{.least_denominator = 1e-4});
}

// Both segments are 10% too long.
SEAMFUZZ_KERNEL(kernel, "crossing", float) {
  add_segments(kernel, hits({.max_t = 1.1, .wall_slack = 0.05}));
}

// The case for parallel segments is dropped.
SEAMFUZZ_KERNEL(kernel, "crossing-double", double) {
  add_segments(kernel, hits({.handles_parallel = false}));
}

// A second flaw: a touch at t = 0 is dropped.
SEAMFUZZ_KERNEL(kernel, "crossing-flawed", float) {
  add_segments(kernel, hits({.handles_parallel = false, .includes_start = false}));
}

// A new tolerance on the distance from each edge.
SEAMFUZZ_KERNEL(kernel, "triangle", float) {
  add_triangle(kernel, same_sides(thick_line(0.01))).no_degenerate_input();
}

// The edge where u + v = 1 is dropped.
SEAMFUZZ_KERNEL(kernel, "triangle-weights", double) {
  add_triangle(kernel, Barycentric{.includes_far_edge = false}).no_degenerate_input();
}

// A second flaw: the case for clockwise triangles is dropped.
SEAMFUZZ_KERNEL(kernel, "triangle-flawed", float) { add_triangle(kernel, left_of_all(cross)); }

// A ray through a vertex counts twice.
SEAMFUZZ_KERNEL(kernel, "polygon", float) { add_polygon(kernel, even_odd(touches_ray(cross))); }

// A new tolerance: nearly level edges are skipped.
SEAMFUZZ_KERNEL(kernel, "polygon-double", double) {
  add_polygon(kernel, even_odd([](auto p, auto a, auto b) {
                return std::abs(b.y - a.y) >= 1e-6 && crosses_ray(p, a, b);
              }));
}

// The expanded formula.
SEAMFUZZ_KERNEL(kernel, "area", double) { add_area(kernel, shoelace); }

// The sort no longer breaks ties by y.
SEAMFUZZ_KERNEL(kernel, "hull", float) { add_hull(kernel, chain_hull(cross, Sort::by_x_only)); }

// Narrowed to floats.
SEAMFUZZ_KERNEL(kernel, "circle", double) { add_incircle(kernel, in_type<float>(in_circle)); }

// The expanded formula: a normal and an offset.
SEAMFUZZ_KERNEL(kernel, "volume", float) { add_orient3d(kernel, plane_offset); }

// A new tolerance on the volume.
SEAMFUZZ_KERNEL(kernel, "volume-double", double) { add_orient3d(kernel, snapped(volume, 1e-6)); }
