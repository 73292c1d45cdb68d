// Faults in the handling of a special case.
#include <algorithm>
#include <array>

#include "bench/faults/offer.hpp"
#include "bench/faults/planted/inexact.hpp"

namespace seamfuzz::planted {

// Cross products are shifted back to 16.16, so a small left turn becomes no turn.
SEAMFUZZ_KERNEL(kernel, "segments-shifted-cross", Q16) {
  kernel.range(8192);
  Offer(kernel).segments([](P a, P b, P c, P d) {
    return exact::segments(a, b, c, d, [](P p, P q, P r) {
      return turn_of(wrapped_cross(raw(p), raw(q), raw(p), raw(r)) >> 16);
    });
  });
}

// A shot along the wall reports the first end that it meets, even if it starts on the wall.
SEAMFUZZ_KERNEL(kernel, "intercept-slides-to-end", std::int64_t) {
  kernel.range(1e12);
  Offer(kernel).intercept([](P from, P to, P a, P b) {
    if (exact::segments(from, to, a, b) == Contact::overlap) {
      const Hit at_a = exact::intercept(from, to, a, a);
      const Hit at_b = exact::intercept(from, to, b, b);
      if (at_a.has_value() != at_b.has_value()) return at_a ? at_a : at_b;
    }
    return exact::intercept(from, to, a, b);
  });
}

// The triangle is cut level with its middle corner, and the inside of that row is in neither half.
SEAMFUZZ_KERNEL(kernel, "triangle-middle-row", std::int32_t) {
  kernel.range(1e6);
  Offer(kernel).point_in_triangle([](P p, P a, P b, P c) {
    const Location location = exact::point_in_triangle(p, a, b, c);
    std::array rows{whole(a.y), whole(b.y), whole(c.y)};
    std::sort(rows.begin(), rows.end());
    const bool in_a_half = whole(p.y) < rows[1] || whole(p.y) > rows[1];
    return location == Location::inside && !in_a_half ? Location::outside : location;
  });
}

// An edge that is also walked the other way, as is the bridge to a hole, is no longer boundary.
SEAMFUZZ_KERNEL(kernel, "polygon-bridge-cancels", float) {
  kernel.range(1000);
  Offer(kernel).point_in_polygon([](P p, Ring ring) {
    const auto has_edge = [&](P from, P to) {
      for (std::size_t i = 0; i < ring.size(); ++i) {
        if (ring[i] == from && ring.after(i) == to) return true;
      }
      return false;
    };
    bool inside = false;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const P a = ring[i];
      const P b = ring.after(i);
      if (exact::on_segment(p, a, b) && (a == b || !has_edge(b, a))) return Location::boundary;
      if (exact::crosses_ray(p, a, b)) inside = !inside;
    }
    return inside ? Location::inside : Location::outside;
  });
}

// A quad whose diagonals are equally long is taken for a rectangle, though a trapezoid's may be.
SEAMFUZZ_KERNEL(kernel, "area-equal-diagonals", std::int32_t) {
  kernel.range(1e6);
  Offer(kernel).area([](Ring ring) {
    const auto squared = [](P a, P b) {
      return (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
    };
    if (ring.size() == 4 && squared(ring[0], ring[2]) == squared(ring[1], ring[3])) {
      return 2 * exact::area({ring.data(), 3});
    }
    return exact::area(ring);
  });
}

// The scan never turns back to its start, so a point on the closing edge stays as a corner.
SEAMFUZZ_KERNEL(kernel, "hull-closing-edge-point", std::int32_t) {
  kernel.range(1e6);
  Offer(kernel).hull([](Ring points) {
    Corners corners = exact::hull(points);
    if (corners.size() < 3) return corners;
    for (const P p : points) {
      if (p != corners[0] && p != corners.back() &&
          exact::on_segment(p, corners.back(), corners[0])) {
        corners.push_back(p);
        break;
      }
    }
    return corners;
  });
}

}  // namespace seamfuzz::planted
