// Faults on a line or a circle that the function draws for itself.
#include <algorithm>
#include <cmath>

#include "bench/faults/offer.hpp"
#include "bench/faults/planted/inexact.hpp"

namespace seamfuzz::planted {

// The ray has a slope of 0.37 to keep clear of corners, and one that it does meet counts twice.
SEAMFUZZ_KERNEL(kernel, "polygon-slanted-ray", double) {
  kernel.range(1000);
  Offer(kernel).point_in_polygon([](P p, Ring ring) {
    if (exact::point_in_polygon(p, ring) == Location::boundary) return Location::boundary;
    const auto above = [&](P q) { return (q.y - p.y) - 0.37 * (q.x - p.x); };
    bool inside = false;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const P a = ring[i];
      const P b = ring.after(i);
      if (above(a) == above(b) || !between(0, above(a), above(b))) continue;
      const Turn ahead = above(b) > above(a) ? Turn::left : Turn::right;
      if (exact::orient(a, b, p) == ahead) inside = !inside;
    }
    return inside ? Location::inside : Location::outside;
  });
}

// The ray points away from the centre of the box, and a corner on it counts for neither edge.
SEAMFUZZ_KERNEL(kernel, "polygon-ray-from-centre", float) {
  kernel.range(1000);
  Offer(kernel).point_in_polygon([](P p, Ring ring) {
    const Location location = exact::point_in_polygon(p, ring);
    if (location == Location::boundary) return location;
    P low = ring[0];
    P high = ring[0];
    for (const P q : ring) {
      low = {std::min(low.x, q.x), std::min(low.y, q.y)};
      high = {std::max(high.x, q.x), std::max(high.y, q.y)};
    }
    const P centre{(low.x + high.x) / 2, (low.y + high.y) / 2};
    if (centre == p) return location;
    const auto side = [&](P q) { return Products<double>(centre, p, q).cross(); };
    bool inside = false;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const P a = ring[i];
      const P b = ring.after(i);
      if (side(a) * side(b) < 0 && exact::orient(a, b, p) == turn_of(side(b))) inside = !inside;
    }
    return inside ? Location::inside : Location::outside;
  });
}

// A convex quad is cut along its shorter diagonal, which then belongs to neither triangle.
SEAMFUZZ_KERNEL(kernel, "polygon-quad-diagonal", double) {
  kernel.range(1000);
  Offer(kernel).point_in_polygon([](P p, Ring ring) {
    const Location location = exact::point_in_polygon(p, ring);
    if (location == Location::boundary || ring.size() != 4 ||
        exact::segments(ring[0], ring[2], ring[1], ring[3]) != Contact::cross) {
      return location;
    }
    const std::size_t cut = distance(ring[0], ring[2]) <= distance(ring[1], ring[3]) ? 0 : 1;
    for (const P tip : {ring[cut + 1], ring.after(cut + 2)}) {
      if (exact::point_in_triangle(p, ring[cut], ring[cut + 2], tip) == Location::inside) {
        return Location::inside;
      }
    }
    return Location::outside;
  });
}

// A point in the inscribed circle is inside at once, and the circle is padded by 0.01%.
SEAMFUZZ_KERNEL(kernel, "triangle-padded-incircle", float) {
  kernel.range(1000);
  Offer(kernel).point_in_triangle([](P p, P a, P b, P c) {
    const double bc = std::hypot(c.x - b.x, c.y - b.y);
    const double ca = std::hypot(a.x - c.x, a.y - c.y);
    const double ab = std::hypot(b.x - a.x, b.y - a.y);
    const double perimeter = bc + ca + ab;
    if (perimeter > 0) {
      const P centre{(bc * a.x + ca * b.x + ab * c.x) / perimeter,
                     (bc * a.y + ca * b.y + ab * c.y) / perimeter};
      const double radius = std::abs(Products<double>(a, b, c).cross()) / perimeter;
      if (std::hypot(p.x - centre.x, p.y - centre.y) < radius * 1.0001) return Location::inside;
    }
    return exact::point_in_triangle(p, a, b, c);
  });
}

// Points are sorted by their angle round the centroid, and of two at one angle the first is kept.
SEAMFUZZ_KERNEL(kernel, "hull-centroid-angle-tie", float) {
  kernel.range(1000);
  Offer(kernel).hull([](Ring points) {
    if (exact::hull(points).size() < 3) return exact::hull(points);
    P sum{0, 0};
    for (const P p : points) sum = {sum.x + p.x, sum.y + p.y};
    const auto count = static_cast<double>(points.size());
    const auto angle = [&](P p) {
      return static_cast<float>(std::atan2(p.y - sum.y / count, p.x - sum.x / count));
    };
    Corners order(points.begin(), points.end());
    std::stable_sort(order.begin(), order.end(), [&](P a, P b) { return angle(a) < angle(b); });
    const auto same = [&](P a, P b) { return angle(a) == angle(b); };
    order.erase(std::unique(order.begin(), order.end(), same), order.end());
    return exact::hull(order);
  });
}

// Only the column that holds a crossing reports it, and a rounded reciprocal may name another.
SEAMFUZZ_KERNEL(kernel, "segments-column-reciprocal", double) {
  kernel.range(1000);
  Offer(kernel).segments([](P a, P b, P c, P d) {
    const Contact contact = exact::segments(a, b, c, d);
    if (contact != Contact::cross) return contact;
    const double t = exact::intercept(a, b, c, d).value_or(0);
    const double x = std::clamp(a.x + t * (b.x - a.x), -1e6, 1e6);
    const auto visited = static_cast<int>(x / 37.5);
    const auto owner = static_cast<int>(x * 0.02666667);
    return visited == owner ? contact : Contact::disjoint;
  });
}

}  // namespace seamfuzz::planted
