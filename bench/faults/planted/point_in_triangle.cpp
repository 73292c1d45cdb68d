// Faults in `point-in-triangle`.
#include <algorithm>
#include <cmath>

#include "bench/faults/offer.hpp"
#include "bench/faults/planted/inexact.hpp"

namespace seamfuzz::planted {

// A flat triangle is bounded in x alone, so a vertical one claims its whole line.
SEAMFUZZ_KERNEL(kernel, "triangle-flat-and-vertical", std::int32_t) {
  kernel.range(1e6);
  Offer(kernel).point_in_triangle([](P p, P a, P b, P c) {
    if (a != b && exact::orient(a, b, c) == Turn::collinear &&
        exact::orient(a, b, p) == Turn::collinear) {
      const bool within = between(p.x, a.x, b.x) || between(p.x, b.x, c.x);
      return within ? Location::boundary : Location::outside;
    }
    return exact::point_in_triangle(p, a, b, c);
  });
}

// The box is cut to whole units toward zero, and the point is floored.
SEAMFUZZ_KERNEL(kernel, "triangle-truncated-box", Q16) {
  kernel.range(8192);
  Offer(kernel).point_in_triangle([](P p, P a, P b, P c) {
    if (raw(p.y) >> 16 < raw(std::min({a.y, b.y, c.y})) / 65536) return Location::outside;
    return exact::point_in_triangle(p, a, b, c);
  });
}

// The corners are first moved, in doubles, to put the point at the origin.
SEAMFUZZ_KERNEL(kernel, "triangle-moved-to-origin", float) {
  kernel.range(1000);
  Offer(kernel).point_in_triangle([](P p, P a, P b, P c) {
    const auto moved = [&](P q) { return P{q.x - p.x, q.y - p.y}; };
    return exact::point_in_triangle({0, 0}, moved(a), moved(b), moved(c));
  });
}

// A constant error bound was derived for coordinates within 1024, and the range is 4096.
SEAMFUZZ_KERNEL(kernel, "triangle-stale-static-filter", double) {
  kernel.range(4096);
  Offer(kernel).point_in_triangle([](P p, P a, P b, P c) {
    return exact::point_in_triangle(p, a, b, c, [](P from, P to, P q) {
      constexpr double bound = 0x1p-51 * 2 * 2048 * 2048;
      const double cross = Products<double>(from, to, q).cross();
      return std::abs(cross) > bound ? turn_of(cross) : exact::orient(from, to, q);
    });
  });
}

// A triangle whose area is under 1e-20 counts as flat, and has no inside.
SEAMFUZZ_KERNEL(kernel, "triangle-sliver-epsilon", double) {
  kernel.range(1000);
  Offer(kernel).point_in_triangle([](P p, P a, P b, P c) {
    const Location location = exact::point_in_triangle(p, a, b, c);
    const bool lost = location == Location::inside && std::abs(exact::cross(a, b, a, c)) < 2e-20;
    return lost ? Location::outside : location;
  });
}

// What a sound filter leaves is settled modulo 2^32, which is too little for the longest edges.
SEAMFUZZ_KERNEL(kernel, "triangle-residue-wraps", std::int64_t) {
  kernel.range(0x1p41);
  Offer(kernel).point_in_triangle([](P p, P a, P b, P c) {
    return exact::point_in_triangle(p, a, b, c, [](P from, P to, P q) {
      const Products<double> products(from, to, q);
      if (std::abs(products.cross()) > 0x1p-51 * products.size()) return turn_of(products.cross());
      return turn_of(static_cast<std::int32_t>(wrapped_cross(from, to, q)));
    });
  });
}

// Both products of a float filter overflow at the ends of the range, and it lets the NaN through.
SEAMFUZZ_KERNEL(kernel, "triangle-filter-overflows", float) {
  kernel.range(1e19);
  Offer(kernel).point_in_triangle([](P p, P a, P b, P c) {
    return exact::point_in_triangle(p, a, b, c, [](P from, P to, P q) {
      const Products<float> products(from, to, q);
      const bool unsure = std::abs(products.cross()) <= 0x1p-22F * products.size() + 0x1p-120F;
      return unsure ? exact::orient(from, to, q) : turn_of(products.cross());
    });
  });
}

// Half of a 48-unit tile has a fast path, which takes its diagonal for inside.
SEAMFUZZ_KERNEL(kernel, "triangle-gated-half-tile", std::int32_t) {
  kernel.range(30000);
  Offer(kernel).point_in_triangle([](P p, P a, P b, P c) {
    if (whole(b.x) - whole(a.x) == 48 && whole(b.y) == whole(a.y) && whole(c.x) == whole(a.x) &&
        whole(c.y) - whole(a.y) == 48) {
      const std::int64_t x = whole(p.x) - whole(a.x);
      const std::int64_t y = whole(p.y) - whole(a.y);
      if (x < 0 || y < 0 || x + y > 48) return Location::outside;
      return x == 0 || y == 0 ? Location::boundary : Location::inside;
    }
    return exact::point_in_triangle(p, a, b, c);
  });
}

}  // namespace seamfuzz::planted
