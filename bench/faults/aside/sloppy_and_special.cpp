// Held-out faults on a sloppy path in a narrow band, and in the handling of a special case.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <optional>

#include "bench/faults/offer.hpp"
#include "bench/faults/planted/inexact.hpp"

namespace seamfuzz::planted {

// Where the circumradius is within 0.02 of the mesh size, 85, the point is snapped to sixteenths.
SEAMFUZZ_KERNEL(kernel, "triangle-circumradius-snap", float) {
  kernel.range(1000);
  Offer(kernel).point_in_triangle([](P p, P a, P b, P c) {
    const auto length = [](P s, P t) { return std::hypot(t.x - s.x, t.y - s.y); };
    const double twice = std::abs(Products<double>(a, b, c).cross());
    if (twice > 0) {
      const double radius = length(a, b) * length(b, c) * length(c, a) / (2 * twice);
      if (std::abs(radius - 85) < 0.02) p = {std::round(p.x * 16) / 16, std::round(p.y * 16) / 16};
    }
    return exact::point_in_triangle(p, a, b, c);
  });
}

// Walls within 0.01 degrees of meeting at 60 are taken for a hex map's, and rounded to thousandths.
SEAMFUZZ_KERNEL(kernel, "segments-hex-angle-rounding", double) {
  kernel.range(1000);
  Offer(kernel).segments([](P a, P b, P c, P d) {
    const double dot = (b.x - a.x) * (d.x - c.x) + (b.y - a.y) * (d.y - c.y);
    const double angle = std::atan2(std::abs(Products<double>(a, b, c, d).cross()), std::abs(dot));
    if (std::abs(angle * 180 / std::numbers::pi - 60) >= 0.01) return exact::segments(a, b, c, d);
    const auto stored = [](P p) { return P{std::round(p.x * 1000), std::round(p.y * 1000)}; };
    return exact::segments(stored(a), stored(b), stored(c), stored(d));
  });
}

// Edges of 255 whole rows are neither short nor tall, and are stepped with a truncated slope.
SEAMFUZZ_KERNEL(kernel, "polygon-stepped-edge-rows", Q16) {
  kernel.range(8192);
  Offer(kernel).point_in_polygon([](P p, Ring ring) {
    return exact::point_in_polygon(p, ring, [](P a, P b, P q) {
      const std::int64_t rows = whole(std::abs(b.y - a.y));
      if (rows < 255) return exact::orient(a, b, q);
      if (rows >= 256) return exact::orient(b, q, a);
      const std::int64_t slope = raw(b.x - a.x) * 65536 / raw(b.y - a.y);
      const std::int64_t x = raw(a.x) + slope * raw(q.y - a.y) / 65536;
      return turn_of(b.y > a.y ? x - raw(q.x) : raw(q.x) - x);
    });
  });
}

// A shot that ends as far from the wall's line as it began is parallel, even if it changed sides.
SEAMFUZZ_KERNEL(kernel, "intercept-equal-clearance", double) {
  kernel.range(1000);
  Offer(kernel).intercept([](P from, P to, P a, P b) -> Hit {
    const long double before = std::abs(exact::cross(a, b, a, from));
    const long double after = std::abs(exact::cross(a, b, a, to));
    if (std::abs(before - after) < 1e-7L * before) return std::nullopt;
    return exact::intercept(from, to, a, b);
  });
}

// A vertex is skipped as a repeat if its hash, 31x + y, is that of the one before.
SEAMFUZZ_KERNEL(kernel, "area-repeat-by-hash", std::int32_t) {
  kernel.range(1e6);
  Offer(kernel).area([](Ring ring) {
    const auto hash = [](P p) { return 31 * whole(p.x) + whole(p.y); };
    Corners kept;
    for (const P p : ring) {
      if (kept.empty() || hash(p) != hash(kept.back())) kept.push_back(p);
    }
    return exact::area(kept);
  });
}

// Points that begin with a parallelogram are a sprite and its pins, and the pins are never tested.
SEAMFUZZ_KERNEL(kernel, "hull-leading-parallelogram", float) {
  kernel.range(1000);
  Offer(kernel).hull([](Ring points) {
    if (points.size() < 4) return exact::hull(points);
    const auto closes = [&](double P::*axis) {
      return points[0].*axis + points[2].*axis == points[1].*axis + points[3].*axis;
    };
    const bool is_sprite = closes(&P::x) && closes(&P::y) &&
                           exact::orient(points[0], points[1], points[2]) != Turn::collinear;
    return exact::hull(is_sprite ? Ring{points.data(), 4} : points);
  });
}

}  // namespace seamfuzz::planted
