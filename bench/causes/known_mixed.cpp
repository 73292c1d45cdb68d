// Functions with several causes of failure each. known.json lists the causes.
#include "declare.hpp"
#include "formulas.hpp"

#include <cstdint>
#include <stdexcept>

using namespace causes;

// The tolerance is below the rounding error of large cases.
SEAMFUZZ_KERNEL(kernel, "small-epsilon", float) { add_orient(kernel, snapped(cross, 1e-6)); }

// A tolerance on the denominator.
SEAMFUZZ_KERNEL(kernel, "guarded-shot", float) {
  add_intercept(kernel, Shot{.least_denominator = 1e-4});
}

// Products of four differences pass the greatest float.
SEAMFUZZ_KERNEL(kernel, "huge-circle", float) {
  kernel.range(1e11);
  add_incircle(kernel, in_circle);
}

// Products of four differences fall below the least float.
SEAMFUZZ_KERNEL(kernel, "tiny-circle", float) {
  kernel.range(1e-8);
  add_incircle(kernel, in_circle);
}

// The box test leaves out its right side. Rounding also loses points of the boundary.
SEAMFUZZ_KERNEL(kernel, "strict-box", float) {
  add_triangle(kernel, [](auto p, auto a, auto b, auto c) {
    if (p.x >= std::max({a.x, b.x, c.x})) return false;
    return same_sides(cross)(p, a, b, c);
  }).no_degenerate_input();
}

// The shortcut for a level floor ignores its winding.
SEAMFUZZ_KERNEL(kernel, "level-floor", float) {
  add_orient3d(kernel, [](auto a, auto b, auto c, auto d) {
    return a.z == b.z && b.z == c.z ? d.z - a.z : volume(a, b, c, d);
  }).no_degenerate_input();
}

// A tolerance on the denominator, and no case for parallel segments.
SEAMFUZZ_KERNEL(kernel, "guarded-crossing", double) {
  add_segments(kernel, hits({.least_denominator = 1e-4, .handles_parallel = false}));
}

// Walls are 0.1% longer at each end, and there is no case for parallel ones.
SEAMFUZZ_KERNEL(kernel, "padded-walls", double) {
  add_intercept(kernel, Shot{.wall_slack = 1e-3, .handles_parallel = false});
}

// Products in 32 bits, and collinear overlaps are forgotten.
SEAMFUZZ_KERNEL(kernel, "wrapped-crossing", std::int32_t) {
  kernel.range(100000);
  add_segments(kernel, straddle(wrapping<std::int32_t>(cross)));
}

// The expanded formula, with a tolerance that covers its error only near the origin.
SEAMFUZZ_KERNEL(kernel, "snapped-expansion", float) {
  add_orient(kernel, snapped(expanded_cross, 1e-4));
}

// The side test is in floats, and a ray through a vertex counts twice.
SEAMFUZZ_KERNEL(kernel, "float-polygon", double) {
  add_polygon(kernel, even_odd(touches_ray(in_type<float>(exact_side))));
}

// Products in 64 bits, and it throws if the points are in line.
SEAMFUZZ_KERNEL(kernel, "wrapped-hull", std::int64_t) {
  kernel.range(1e11);
  add_hull(kernel, [](auto points) {
    auto hull = chain_hull(wrapping<std::int64_t>(cross))(points);
    if (hull.size() < 3) throw std::runtime_error("the hull is flat");
    return hull;
  });
}

// A tolerance, and a cached line that is renewed only when its start changes.
SEAMFUZZ_KERNEL(kernel, "cached-line", double) {
  add_orient(kernel, [start = Point<double>{NAN, NAN}, end = Point<double>{}](auto a, auto b,
                                                                              auto c) mutable {
    if (a != start) {
      start = a;
      end = b;
    }
    return snapped(cross, 1e-3)(start, end, c);
  });
}

// The shoelace sum on map coordinates, through a buffer that holds only 8 points.
SEAMFUZZ_KERNEL(kernel, "clipped-area", double) {
  kernel.range(400000, 600000);
  add_area(kernel, [](auto ring) {
    return shoelace(Points<double>(ring.data(), std::min<std::size_t>(ring.size(), 8)));
  });
}
