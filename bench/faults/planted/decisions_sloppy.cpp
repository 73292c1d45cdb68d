// Faults in a narrow band, where a sloppy path is taken that is wrong only near a tie.
#include <algorithm>
#include <cmath>
#include <optional>

#include "bench/faults/offer.hpp"
#include "bench/faults/planted/inexact.hpp"

namespace seamfuzz::planted {

// Edges under 100 long and over 100.01 have exact paths, and the rest fall through to floats.
SEAMFUZZ_KERNEL(kernel, "orient-length-gap-floats", double) {
  kernel.range(1000);
  Offer(kernel).orient([](P a, P b, P c) {
    const double length = std::hypot(b.x - a.x, b.y - a.y);
    if (length < 100) return exact::orient(a, b, c);
    if (length > 100.01) return exact::orient(c, a, b);
    return rounded_turn<float>(a, b, c);
  });
}

// Shots of about the rifle's range, 730, have a fast path that misses the very ends of the wall.
SEAMFUZZ_KERNEL(kernel, "intercept-rifle-range-ends", double) {
  kernel.range(1000);
  Offer(kernel).intercept([](P from, P to, P a, P b) -> Hit {
    if (std::abs(std::hypot(to.x - from.x, to.y - from.y) - 730) < 0.25) {
      const double bottom = Products<double>(from, to, a, b).cross();
      if (bottom != 0) {
        const double along = Products<double>(from, a, from, to).cross() / bottom;
        if (along < 1e-6 || along > 1 - 1e-6) return std::nullopt;
      }
    }
    return exact::intercept(from, to, a, b);
  });
}

// Where the longest edge is 7 to 7.007 times the shortest, weights within 1e-5 of zero are zero.
SEAMFUZZ_KERNEL(kernel, "triangle-edge-ratio-epsilon", float) {
  kernel.range(1000);
  Offer(kernel).point_in_triangle([](P p, P a, P b, P c) {
    const auto length = [](P s, P t) { return std::hypot(t.x - s.x, t.y - s.y); };
    const auto [shortest, longest] = std::minmax({length(a, b), length(b, c), length(c, a)});
    const double twice = Products<double>(a, b, c).cross();
    if (twice != 0 && 7 * shortest < longest && longest < 7.007 * shortest) {
      const auto weight = [&](P s, P t) { return Products<double>(s, t, p).cross() / twice; };
      if (std::abs(std::min({weight(a, b), weight(b, c), weight(c, a)})) < 1e-5) {
        return Location::boundary;
      }
    }
    return exact::point_in_triangle(p, a, b, c);
  });
}

// A point within 0.001 of the seam between two zones, at x = 412.7, is tested in floats.
SEAMFUZZ_KERNEL(kernel, "polygon-zone-seam-floats", double) {
  kernel.range(1000);
  Offer(kernel).point_in_polygon([](P p, Ring ring) {
    const bool on_seam = std::abs(p.x - 412.7) < 0.001;
    return exact::point_in_polygon(p, ring, on_seam ? rounded_turn<float> : exact::orient);
  });
}

// A ring that starts 600 to 600.05 from the origin is neither near nor far, and gets a float sum.
SEAMFUZZ_KERNEL(kernel, "area-offset-gap-floats", float) {
  kernel.range(1000);
  Offer(kernel).area([](Ring ring) -> double {
    if (ring.size() < 3) return 0;
    const double squared = ring[0].x * ring[0].x + ring[0].y * ring[0].y;
    if (squared < 600 * 600 || squared > 600.05 * 600.05) return exact::area(ring);
    float twice = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      twice += Products<float>({0, 0}, ring[i], ring.after(i)).cross();
    }
    return twice / 2;
  });
}

// Points whose box has the shape of a 16:9 screen lose any corner that is nearly straight.
SEAMFUZZ_KERNEL(kernel, "hull-screen-ratio-epsilon", double) {
  kernel.range(1000);
  Offer(kernel).hull([](Ring points) {
    Corners corners = exact::hull(points);
    if (corners.size() < 4) return corners;
    const auto extent = [&](double P::*axis) {
      const auto [low, high] = std::minmax_element(corners.begin(), corners.end(),
                                                   [&](P a, P b) { return a.*axis < b.*axis; });
      return (*high).*axis - (*low).*axis;
    };
    if (std::abs(extent(&P::x) / extent(&P::y) - 16.0 / 9) >= 1e-4) return corners;
    Corners kept;
    P last = corners.back();
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const P next = corners[(i + 1) % corners.size()];
      if (exact::cross(last, corners[i], last, next) > 1e-4) kept.push_back(corners[i]);
      last = corners[i];
    }
    return kept;
  });
}

}  // namespace seamfuzz::planted
