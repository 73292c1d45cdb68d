// Faults in a gap or an overlap between two branches.
#include <cmath>
#include <optional>

#include "bench/faults/offer.hpp"
#include "bench/faults/planted/inexact.hpp"

namespace seamfuzz::planted {

// Turns under 100 degrees are gentle and the rest sharp, but the limit is rounded in two ways.
SEAMFUZZ_KERNEL(kernel, "orient-turn-angle-gap", double) {
  kernel.range(1000);
  Offer(kernel).orient([](P a, P b, P c) {
    const double dot = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y);
    const double angle = std::atan2(std::abs(Products<double>(a, b, b, c).cross()), dot);
    if (angle < 1.74532) return exact::orient(a, b, c);
    if (angle > 1.74533) return exact::orient(b, c, a);
    return Turn::collinear;
  });
}

// Walls are floors up to a slope of 0.57735 and cliffs from 0.57736, and others are not tested.
SEAMFUZZ_KERNEL(kernel, "segments-slope-gap", float) {
  kernel.range(1000);
  Offer(kernel).segments([](P a, P b, P c, P d) {
    const double run = std::abs(d.x - c.x);
    const double rise = std::abs(d.y - c.y);
    if (rise <= 0.57735 * run) return exact::segments(a, b, c, d);
    const auto flipped = [](P p) { return P{p.y, p.x}; };
    if (rise >= 0.57736 * run) {
      return exact::segments(flipped(a), flipped(b), flipped(c), flipped(d));
    }
    return Contact::disjoint;
  });
}

// A shot is swept in three steps of 0.333333, and the last is measured back from the end.
SEAMFUZZ_KERNEL(kernel, "intercept-substep-gap", float) {
  kernel.range(4096);
  Offer(kernel).intercept([](P from, P to, P a, P b) -> Hit {
    const Hit hit = exact::intercept(from, to, a, b);
    if (!hit) return hit;
    constexpr double step = 0.333333;
    for (const double start : {0.0, step}) {
      if (start <= *hit && *hit <= start + step) return hit;
    }
    return 1 - *hit <= step ? hit : std::nullopt;
  });
}

// In whole units, a point is near the first corner under 250 and far over 250, so 250 is neither.
SEAMFUZZ_KERNEL(kernel, "triangle-whole-distance-gap", Q16) {
  kernel.range(8192);
  Offer(kernel).point_in_triangle([](P p, P a, P b, P c) {
    const std::int64_t units = whole(std::hypot(p.x - a.x, p.y - a.y));
    if (units < 250) return exact::point_in_triangle(p, a, b, c);
    if (units > 250) return exact::point_in_triangle(p, b, c, a);
    return Location::outside;
  });
}

// Plots up to 4046.85 are small and those from an acre are large, and the rest get no area.
SEAMFUZZ_KERNEL(kernel, "area-acre-gap", double) {
  kernel.range(1000);
  Offer(kernel).area([](Ring ring) {
    const double area = exact::area(ring);
    const bool small = std::abs(area) <= 4046.85;
    const bool large = std::abs(area) / 4046.8564224 >= 1;
    return small || large ? area : 0;
  });
}

// Short edges and long edges are summed apart, and those from 50 to 50.01 are in both sums.
SEAMFUZZ_KERNEL(kernel, "area-edge-length-overlap", float) {
  kernel.range(1000);
  Offer(kernel).area([](Ring ring) {
    // The sum is exact as the area of a ring that goes back to the origin after each edge.
    Corners terms;
    for (const bool short_pass : {true, false}) {
      for (std::size_t i = 0; i < ring.size(); ++i) {
        const P a = ring[i];
        const P b = ring.after(i);
        const double length = std::hypot(b.x - a.x, b.y - a.y);
        if (short_pass ? length < 50.01 : length >= 50) terms.insert(terms.end(), {P{0, 0}, a, b});
      }
    }
    return exact::area(terms);
  });
}

}  // namespace seamfuzz::planted
