// Functions with one cause of failure each. known.json lists the causes.
#include "declare.hpp"
#include "formulas.hpp"

#include <cstdint>
#include <stdexcept>
#include <utility>

using namespace causes;

// The cross product as it is taught.
SEAMFUZZ_KERNEL(kernel, "plain-cross", float) { add_orient(kernel, cross); }

// The divisions round even on small whole numbers.
SEAMFUZZ_KERNEL(kernel, "barycentric", double) {
  add_triangle(kernel, Barycentric{}).no_degenerate_input();
}

// Ray casting as it is taught.
SEAMFUZZ_KERNEL(kernel, "ray-casting", double) { add_polygon(kernel, even_odd(crosses_ray)); }

// The triple product.
SEAMFUZZ_KERNEL(kernel, "plain-volume", double) { add_orient3d(kernel, volume); }

// A monotone chain on a cross product that rounds.
SEAMFUZZ_KERNEL(kernel, "plain-hull", float) { add_hull(kernel, chain_hull(cross)); }

// The parametric form, with a case for parallel walls.
SEAMFUZZ_KERNEL(kernel, "plain-shot", float) { add_intercept(kernel, Shot{}); }

// Six products of coordinates, in place of two of differences.
SEAMFUZZ_KERNEL(kernel, "expanded-cross", float) { add_orient(kernel, expanded_cross); }

// The shoelace sum on projected map coordinates.
SEAMFUZZ_KERNEL(kernel, "map-area", double) {
  kernel.range(400000, 600000);
  add_area(kernel, shoelace);
}

// A stored plane, far from the origin.
SEAMFUZZ_KERNEL(kernel, "stored-plane", float) {
  kernel.range(4000, 5000);
  add_orient3d(kernel, plane_offset);
}

// Doubles are passed to an exact predicate for floats.
SEAMFUZZ_KERNEL(kernel, "float-predicate", double) {
  add_orient(kernel, in_type<float>(exact_side));
}

// Integers of more than 24 bits are converted to floats.
SEAMFUZZ_KERNEL(kernel, "float-grid", std::int32_t) {
  kernel.range(500000000);
  add_segments(kernel, in_type<float>(exactly_meet));
}

// A tolerance on the cross product, far above its rounding error.
SEAMFUZZ_KERNEL(kernel, "snapped-cross", double) { add_orient(kernel, snapped(cross, 1e-5)); }

// A tolerance on the distance from each edge.
SEAMFUZZ_KERNEL(kernel, "thick-edges", double) {
  add_triangle(kernel, same_sides(thick_line(1e-3))).no_degenerate_input();
}

// Exact, but a wall under a least length is ignored.
SEAMFUZZ_KERNEL(kernel, "short-walls", double) {
  add_segments(kernel, [](auto a, auto b, auto c, auto d) {
    return (c == d || std::hypot(d.x - c.x, d.y - c.y) >= 0.01) && exactly_meet(a, b, c, d);
  });
}

// A tolerance in proportion to the two products.
SEAMFUZZ_KERNEL(kernel, "relative-cross", double) { add_orient(kernel, relative_cross(1e-9)); }

// A hull on such a tolerance.
SEAMFUZZ_KERNEL(kernel, "relative-hull", double) {
  add_hull(kernel, chain_hull(relative_cross(1e-7)));
}

// Products in 32 bits.
SEAMFUZZ_KERNEL(kernel, "wrapped-cross", std::int32_t) {
  kernel.range(100000);
  add_orient(kernel, wrapping<std::int32_t>(cross));
}

// Products of four differences in 64 bits.
SEAMFUZZ_KERNEL(kernel, "wrapped-circle", std::int64_t) {
  kernel.range(1000000);
  add_incircle(kernel, wrapping<std::int64_t>(in_circle));
}

// Every product is subnormal or zero.
SEAMFUZZ_KERNEL(kernel, "tiny-cross", double) {
  kernel.range(1e-158);
  add_orient(kernel, cross);
}

// Exact, but collinear overlaps are forgotten.
SEAMFUZZ_KERNEL(kernel, "no-overlap", double) { add_segments(kernel, straddle(exact_side)); }

// Exact, but a ray through a vertex counts twice.
SEAMFUZZ_KERNEL(kernel, "double-vertex", float) {
  add_polygon(kernel, even_odd(touches_ray(exact_side)));
}

// Exact, but wrong throughout a clockwise triangle.
SEAMFUZZ_KERNEL(kernel, "one-winding", double) {
  add_triangle(kernel, left_of_all(exact_side)).no_degenerate_input();
}

// Exact, but points with the same x are left in their input order.
SEAMFUZZ_KERNEL(kernel, "half-sorted", std::int64_t) {
  add_hull(kernel, chain_hull(exact_side, Sort::by_x_only));
}

// Exact, but the sum is not reset after a ring of negative area.
SEAMFUZZ_KERNEL(kernel, "stale-sum", std::int64_t) {
  add_area(kernel, [sum = std::int64_t{0}](auto ring) mutable {
    for (std::size_t i = 0; i < ring.size(); ++i) sum += cross(ring[0], ring[i], ring.after(i));
    if (sum < 0) return static_cast<double>(sum) / 2;
    return static_cast<double>(std::exchange(sum, 0)) / 2;
  });
}

// Exact, but it throws on a line of zero length.
SEAMFUZZ_KERNEL(kernel, "throwing-side", std::int32_t) {
  add_orient(kernel, [](auto a, auto b, auto c) {
    if (a == b) throw std::invalid_argument("the line has no direction");
    return exact_side(a, b, c);
  });
}
