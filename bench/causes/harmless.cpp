// Rewrites of functions in before.cpp that add no cause of failure. The gate should pass each.
#include "declare.hpp"
#include "formulas.hpp"

using namespace causes;

constexpr auto cross_about_c = [](auto a, auto b, auto c) { return cross(c, a, b); };

// Another pivot.
SEAMFUZZ_KERNEL(kernel, "side", float) { add_orient(kernel, cross_about_c); }

// The two edges at b, in place of those at a.
SEAMFUZZ_KERNEL(kernel, "side-double", double) {
  add_orient(kernel, [](auto a, auto b, auto c) { return cross(b, c, a); });
}

// A wider type.
SEAMFUZZ_KERNEL(kernel, "side-float", float) { add_orient(kernel, in_type<double>(cross)); }

// Another pivot, with the same tolerance.
SEAMFUZZ_KERNEL(kernel, "side-snapped", float) { add_orient(kernel, snapped(cross_about_c, 1e-5)); }

// The same six products, summed from another point.
SEAMFUZZ_KERNEL(kernel, "side-expanded", double) {
  add_orient(kernel, [](auto a, auto b, auto c) { return expanded_cross(b, c, a); });
}

// A reciprocal in place of two divisions.
SEAMFUZZ_KERNEL(kernel, "shot", float) { add_intercept(kernel, Shot{.uses_reciprocal = true}); }

// A reciprocal, with the same flaw.
SEAMFUZZ_KERNEL(kernel, "shot-flawed", float) {
  add_intercept(kernel, Shot{.handles_parallel = false, .uses_reciprocal = true});
}

// The wall's ends are swapped, with the same tolerance.
SEAMFUZZ_KERNEL(kernel, "shot-guarded", double) {
  add_intercept(kernel, [](auto from, auto to, auto a, auto b) {
    return Shot{.least_denominator = 1e-9}(from, to, b, a);
  });
}

// The two segments change places.
SEAMFUZZ_KERNEL(kernel, "crossing", float) {
  add_segments(kernel, [](auto a, auto b, auto c, auto d) { return hits({})(c, d, a, b); });
}

// A wider type, with the same flaw.
SEAMFUZZ_KERNEL(kernel, "crossing-flawed", float) {
  add_segments(kernel, in_type<double>(hits({.handles_parallel = false})));
}

// The edges are tested in another order.
SEAMFUZZ_KERNEL(kernel, "triangle", float) {
  add_triangle(kernel, [](auto p, auto a, auto b, auto c) {
    return same_sides(cross)(p, b, c, a);
  }).no_degenerate_input();
}

// The weights are taken from another corner.
SEAMFUZZ_KERNEL(kernel, "triangle-weights", double) {
  add_triangle(kernel, [](auto p, auto a, auto b, auto c) {
    return Barycentric{}(p, c, a, b);
  }).no_degenerate_input();
}

// Another pivot, with the same flaw.
SEAMFUZZ_KERNEL(kernel, "triangle-flawed", float) {
  add_triangle(kernel, same_sides(cross_about_c));
}

// a * b / c becomes a * (b / c).
SEAMFUZZ_KERNEL(kernel, "polygon", float) {
  add_polygon(kernel, even_odd([](auto p, auto a, auto b) {
                return (a.y > p.y) != (b.y > p.y) &&
                       p.x < (b.x - a.x) * ((p.y - a.y) / (b.y - a.y)) + a.x;
              }));
}

// The crossing is measured from the other end of the edge.
SEAMFUZZ_KERNEL(kernel, "polygon-double", double) {
  add_polygon(kernel, even_odd([](auto p, auto a, auto b) { return crosses_ray(p, b, a); }));
}

// Another pivot.
SEAMFUZZ_KERNEL(kernel, "area", double) {
  add_area(kernel, [](auto ring) { return area_about(ring[ring.size() - 1], ring); });
}

// Another pivot.
SEAMFUZZ_KERNEL(kernel, "hull", float) { add_hull(kernel, chain_hull(cross_about_c)); }

// Another pivot.
SEAMFUZZ_KERNEL(kernel, "circle", double) {
  add_incircle(kernel, [](auto a, auto b, auto c, auto d) { return in_circle(d, c, b, a); });
}

// Another pivot.
SEAMFUZZ_KERNEL(kernel, "volume", float) {
  add_orient3d(kernel, [](auto a, auto b, auto c, auto d) { return volume(b, c, a, d); });
}
