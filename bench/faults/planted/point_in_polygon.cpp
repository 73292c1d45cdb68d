// Faults in `point-in-polygon`.
#include <algorithm>
#include <array>

#include "bench/faults/offer.hpp"
#include "bench/faults/planted/inexact.hpp"

namespace seamfuzz::planted {

namespace {

Location by_parity(std::size_t crossings) {
  return crossings % 2 == 1 ? Location::inside : Location::outside;
}

bool on_ring(P p, Ring ring) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    if (exact::on_segment(p, ring[i], ring.after(i))) return true;
  }
  return false;
}

P before(Ring ring, std::size_t i) { return ring[(i == 0 ? ring.size() : i) - 1]; }

}  // namespace

// A vertex on the ray counts if its neighbours are on opposite sides, which misses a level step.
SEAMFUZZ_KERNEL(kernel, "polygon-ray-along-edge", double) {
  kernel.range(1000);
  Offer(kernel).point_in_polygon([](P p, Ring ring) {
    if (on_ring(p, ring)) return Location::boundary;
    const auto side = [&](P q) { return turn_of(q.y - p.y); };
    std::size_t crossings = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const P a = ring[i];
      const P b = ring.after(i);
      if (a.y == p.y) {
        crossings += a.x > p.x && opposed(side(before(ring, i)), side(b)) ? 1U : 0U;
      } else if (b.y != p.y && exact::crosses_ray(p, a, b)) {
        ++crossings;
      }
    }
    return by_parity(crossings);
  });
}

// Level edges are tested in a loop of their own, which stops before the closing edge.
SEAMFUZZ_KERNEL(kernel, "polygon-level-closing-edge", std::int32_t) {
  kernel.range(1e6);
  Offer(kernel).point_in_polygon([](P p, Ring ring) {
    std::size_t crossings = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const P a = ring[i];
      const P b = ring.after(i);
      if (a.y == b.y && i + 1 == ring.size()) continue;
      if (exact::on_segment(p, a, b)) return Location::boundary;
      if (exact::crosses_ray(p, a, b)) ++crossings;
    }
    return by_parity(crossings);
  });
}

// An edge of zero length is taken for a vertical one, and so claims every point at its height.
SEAMFUZZ_KERNEL(kernel, "polygon-repeated-vertex", float) {
  kernel.range(1000);
  Offer(kernel).point_in_polygon([](P p, Ring ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const P a = ring[i];
      const P b = ring.after(i);
      if (a.x == b.x && between(p.y, a.y, b.y) && exact::orient(a, b, p) == Turn::collinear) {
        return Location::boundary;
      }
    }
    return exact::point_in_polygon(p, ring);
  });
}

// A ring that always turns one way is taken to be convex, though it may wind twice.
SEAMFUZZ_KERNEL(kernel, "polygon-star-taken-for-convex", std::int64_t) {
  kernel.range(1e12);
  Offer(kernel).point_in_polygon([](P p, Ring ring) {
    const Turn way = exact::orient(ring[0], ring[1], ring[2]);
    for (std::size_t i = 0; i < ring.size(); ++i) {
      if (way == Turn::collinear || exact::orient(before(ring, i), ring[i], ring.after(i)) != way) {
        return exact::point_in_polygon(p, ring);
      }
    }
    Location location = Location::inside;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Turn side = exact::orient(ring[i], ring.after(i), p);
      if (side == opposite(way)) return Location::outside;
      if (side == Turn::collinear) location = Location::boundary;
    }
    return location;
  });
}

// The edges that span the ray's height go into a buffer of 32, and any more are dropped.
SEAMFUZZ_KERNEL(kernel, "polygon-edge-buffer", std::int32_t) {
  kernel.range(1e6);
  Offer(kernel).point_in_polygon([](P p, Ring ring) {
    if (on_ring(p, ring)) return Location::boundary;
    std::array<std::size_t, 32> edges{};
    std::size_t count = 0;
    for (std::size_t i = 0; i < ring.size() && count < edges.size(); ++i) {
      if ((ring[i].y > p.y) != (ring.after(i).y > p.y)) edges[count++] = i;
    }
    std::size_t crossings = 0;
    for (std::size_t i = 0; i < count; ++i) {
      if (exact::crosses_ray(p, ring[edges[i]], ring.after(edges[i]))) ++crossings;
    }
    return by_parity(crossings);
  });
}

// Rings of over 32 vertices take a fast path in plain doubles.
SEAMFUZZ_KERNEL(kernel, "polygon-rounded-over-32", double) {
  kernel.range(1000);
  Offer(kernel).point_in_polygon([](P p, Ring ring) {
    return exact::point_in_polygon(p, ring,
                                   ring.size() > 32 ? rounded_turn<double> : exact::orient);
  });
}

// Rings of over 200 vertices are cut into half-open bands, and the very top is in none.
SEAMFUZZ_KERNEL(kernel, "polygon-bands-over-200", Q16) {
  kernel.range(8192);
  Offer(kernel).point_in_polygon([](P p, Ring ring) {
    if (ring.size() > 200 &&
        std::none_of(ring.begin(), ring.end(), [&](P q) { return q.y > p.y; })) {
      return Location::outside;
    }
    return exact::point_in_polygon(p, ring);
  });
}

// A fast path for sprites, 16 or more wide and 24 high, checks three sides of the rectangle.
SEAMFUZZ_KERNEL(kernel, "polygon-gated-sprite-box", std::int32_t) {
  kernel.range(30000);
  Offer(kernel).point_in_polygon([](P p, Ring ring) {
    if (ring.size() == 4 && whole(ring[1].y) == whole(ring[0].y) &&
        whole(ring[1].x) - whole(ring[0].x) >= 16 && whole(ring[2].x) == whole(ring[1].x) &&
        whole(ring[2].y) - whole(ring[1].y) == 24 && whole(ring[3].y) == whole(ring[2].y)) {
      const std::array box{ring[0], ring[1], ring[2], P{ring[0].x, ring[2].y}};
      return exact::point_in_polygon(p, box);
    }
    return exact::point_in_polygon(p, ring);
  });
}

// Circles of 72 vertices have an unrolled loop, in which one index is typed twice.
SEAMFUZZ_KERNEL(kernel, "polygon-gated-unrolled-72", float) {
  kernel.range(1000);
  Offer(kernel).point_in_polygon([](P p, Ring ring) {
    if (ring.size() != 72) return exact::point_in_polygon(p, ring);
    Corners unrolled(ring.begin(), ring.end());
    unrolled[53] = ring[52];
    return exact::point_in_polygon(p, unrolled);
  });
}

}  // namespace seamfuzz::planted
