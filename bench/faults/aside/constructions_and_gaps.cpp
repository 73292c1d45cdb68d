// Held-out faults on a function's own constructions, and between two of its branches.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

#include "bench/faults/offer.hpp"
#include "bench/faults/planted/inexact.hpp"

namespace seamfuzz::planted {

// A shot is walked through tiles of 96, and stops at a tile's corner, where neither step is first.
SEAMFUZZ_KERNEL(kernel, "intercept-tile-corner-walk", std::int32_t) {
  kernel.range(20000);
  Offer(kernel).intercept([](P from, P to, P a, P b) -> Hit {
    const Hit hit = exact::intercept(from, to, a, b);
    const std::int64_t run = whole(std::abs(to.x - from.x));
    const std::int64_t rise = whole(std::abs(to.y - from.y));
    if (!hit || run == 0 || rise == 0) return hit;
    constexpr std::int64_t tile = 96;
    const auto to_first_line = [](double start, double stop) {
      const std::int64_t along = whole(stop > start ? start : -start);
      return tile - (along % tile + tile) % tile;
    };
    std::int64_t column = to_first_line(from.x, to.x);
    std::int64_t row = to_first_line(from.y, to.y);
    const double arrival = *hit * static_cast<double>(run * rise);
    while (static_cast<double>(std::min(column * rise, row * run)) < arrival) {
      if (column * rise < row * run) {
        column += tile;
      } else if (row * run < column * rise) {
        row += tile;
      } else {
        return std::nullopt;
      }
    }
    return hit;
  });
}

// Beyond quads, crossings are counted from the mean of the vertices, which may lie on an edge.
SEAMFUZZ_KERNEL(kernel, "polygon-anchor-on-edge", std::int64_t) {
  kernel.range(1e5);
  Offer(kernel).point_in_polygon([](P p, Ring ring) {
    const Location location = exact::point_in_polygon(p, ring);
    if (location == Location::boundary || ring.size() <= 4) return location;
    P sum{0, 0};
    for (const P q : ring) sum = {sum.x + q.x, sum.y + q.y};
    const auto count = static_cast<double>(ring.size());
    const P anchor{std::floor(sum.x / count), std::floor(sum.y / count)};
    const auto is_left = [&](P q) { return exact::orient(anchor, p, q) == Turn::left; };
    bool inside = exact::point_in_polygon(anchor, ring) == Location::inside;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const P a = ring[i];
      const P b = ring.after(i);
      if (is_left(a) != is_left(b) &&
          opposed(exact::orient(a, b, anchor), exact::orient(a, b, p))) {
        inside = !inside;
      }
    }
    return inside ? Location::inside : Location::outside;
  });
}

// Six or more points each join the nearer of the two outermost, and a tie in floats joins neither.
SEAMFUZZ_KERNEL(kernel, "hull-seed-bisector", double) {
  kernel.range(1000);
  Offer(kernel).hull([](Ring points) {
    if (points.size() < 6 || exact::hull(points).size() < 3) return exact::hull(points);
    const P west = *std::min_element(points.begin(), points.end());
    const P east = *std::max_element(points.begin(), points.end());
    const auto length = [](P a, P b) {
      return static_cast<float>(std::hypot(b.x - a.x, b.y - a.y));
    };
    Corners western;
    Corners eastern;
    for (const P p : points) {
      if (length(p, west) < length(p, east)) western.push_back(p);
      if (length(p, east) < length(p, west)) eastern.push_back(p);
    }
    Corners merged = exact::hull(western);
    const Corners rest = exact::hull(eastern);
    merged.insert(merged.end(), rest.begin(), rest.end());
    return exact::hull(merged);
  });
}

// A point is on the lane up to 3.65 from the line, and off it from a squared distance of 13.33.
SEAMFUZZ_KERNEL(kernel, "orient-lane-offset-gap", float) {
  kernel.range(1000);
  Offer(kernel).orient([](P a, P b, P c) {
    if (a == b) return Turn::collinear;
    const double offset = Products<double>(a, b, c).cross() / std::hypot(b.x - a.x, b.y - a.y);
    if (std::abs(offset) <= 3.65) return exact::orient(a, b, c);
    if (offset * offset >= 13.33) return turn_of(offset);
    return Turn::collinear;
  });
}

// Stubs are up to 0.083 of the longer segment and peers from a twelfth; the rest get a box test.
SEAMFUZZ_KERNEL(kernel, "segments-stub-ratio-gap", std::int64_t) {
  kernel.range(1e9);
  Offer(kernel).segments([](P a, P b, P c, P d) {
    const auto apart = [&](double P::*axis) {
      return std::max(a.*axis, b.*axis) < std::min(c.*axis, d.*axis) ||
             std::max(c.*axis, d.*axis) < std::min(a.*axis, b.*axis);
    };
    if (apart(&P::x) || apart(&P::y)) return Contact::disjoint;
    const auto length = [](P s, P t) { return std::hypot(t.x - s.x, t.y - s.y); };
    const auto [shorter, longer] = std::minmax({length(a, b), length(c, d)});
    if (shorter <= 0.083 * longer) return exact::segments(c, d, a, b);
    if (12 * shorter >= longer) return exact::segments(a, b, c, d);
    return Contact::cross;
  });
}

// A ring over 2500 round is shrunk by 16, but is scaled back only if it is still 157 round.
SEAMFUZZ_KERNEL(kernel, "area-shrunk-perimeter-gap", Q16) {
  kernel.range(8192);
  Offer(kernel).area([](Ring ring) {
    double perimeter = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      perimeter += std::hypot(ring.after(i).x - ring[i].x, ring.after(i).y - ring[i].y);
    }
    if (perimeter <= 2500) return exact::area(ring);
    Corners shrunk;
    for (const P p : ring) shrunk.push_back({p.x / 16, p.y / 16});
    const double area = exact::area(shrunk);
    return whole(perimeter / 16) > 2500 / 16 ? area * 256 : area;
  });
}

}  // namespace seamfuzz::planted
