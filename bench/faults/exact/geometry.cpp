#include "bench/faults/exact/geometry.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "bench/faults/exact/sum.hpp"

namespace seamfuzz::planted::exact {
namespace {

// (b - a) x (d - c)
struct Cross {
  P a, b, c, d;

  // Calls add(x, y) for each of the products that it is the sum of.
  template <class Add>
  void expand(Add add) const {
    for (const auto& [p, q] : {std::array{b, d}, {d, a}, {c, b}, {a, c}}) {
      add(p.x, q.y);
      add(-p.y, q.x);
    }
  }

  long double value() const {
    Sum sum;
    expand([&](double x, double y) { sum.add(x, y); });
    return sum.value();
  }
};

// A tie goes down. Requires a quotient in [0, 1].
double nearest_quotient(const Cross& top, const Cross& bottom) {
  const long double divisor = bottom.value();
  const long double quotient = std::abs(top.value() / divisor);
  // Each value is within 2^-62 and the division within 2^-64, so these enclose the answer.
  const auto low = static_cast<double>(quotient * (1 - 0x1p-60L));
  const auto high = static_cast<double>(quotient * (1 + 0x1p-60L));
  if (low == high) return low;

  Sum excess;  // 2 * top - (low + high) * bottom
  for (const double bound : {low, high}) {
    top.expand([&](double x, double y) { excess.add(x, y); });
    bottom.expand([&](double x, double y) { excess.add(x, y, -bound); });
  }
  return excess.sign() == (divisor > 0 ? 1 : -1) ? high : low;
}

bool in_box(P p, P a, P b) { return between(p.x, a.x, b.x) && between(p.y, a.y, b.y); }

// Requires four points on one line.
Contact collinear_contact(P a, P b, P c, P d) {
  const P start = std::max(std::min(a, b), std::min(c, d));
  const P stop = std::min(std::max(a, b), std::max(c, d));
  if (start == stop) return Contact::touch;
  return start < stop ? Contact::overlap : Contact::disjoint;
}

}  // namespace

Turn orient(P a, P b, P c) {
  const double left = (b.x - a.x) * (c.y - a.y);
  const double right = (b.y - a.y) * (c.x - a.x);
  // Each product is rounded three times, and 4u also pays for rounding the bound. The last term
  // covers underflow; on overflow the test fails.
  const double bound = 0x1p-51 * (std::abs(left) + std::abs(right)) + 0x1p-1000;
  if (std::abs(left - right) > bound) return turn_of(left - right);

  Sum sum;
  for (const auto& [p, q] : {std::array{a, b}, {b, c}, {c, a}}) {
    sum.add(p.x, q.y);
    sum.add(-p.y, q.x);
  }
  return turn_of(sum.sign());
}

long double cross(P a, P b, P c, P d) { return Cross{a, b, c, d}.value(); }

bool on_segment(P p, P a, P b) { return in_box(p, a, b) && orient(a, b, p) == Turn::collinear; }

bool crosses_ray(P p, P a, P b) {
  return (a.y > p.y) != (b.y > p.y) && orient(a, b, p) == (b.y > a.y ? Turn::left : Turn::right);
}

double area(Ring ring) {
  Sum twice;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    twice.add(ring[i].x, ring.after(i).y);
    twice.add(-ring[i].y, ring.after(i).x);
  }
  return static_cast<double>(twice.value() / 2);
}

Hit intercept(P from, P to, P a, P b) {
  if (segments(from, to, a, b) == Contact::disjoint) return std::nullopt;
  if (on_segment(from, a, b)) return 0;
  if (orient(a, b, from) != Turn::collinear) {
    return nearest_quotient({from, a, a, b}, {from, to, a, b});
  }
  // Along the wall, distances are measured on one axis: a cross product with the other.
  const P nearer = from < to ? std::min(a, b) : std::max(a, b);
  const P axis = from.x == to.x ? P{1, 0} : P{0, 1};
  return nearest_quotient({from, nearer, {0, 0}, axis}, {from, to, {0, 0}, axis});
}

Contact segments(P a, P b, P c, P d, TurnTest turn) {
  const Turn abc = turn(a, b, c);
  const Turn abd = turn(a, b, d);
  if (abc == abd && abc != Turn::collinear) return Contact::disjoint;
  const Turn cda = turn(c, d, a);
  const Turn cdb = turn(c, d, b);
  if (cda == cdb && cda != Turn::collinear) return Contact::disjoint;
  if (abc == abd && cda == cdb) return collinear_contact(a, b, c, d);
  return opposed(abc, abd) && opposed(cda, cdb) ? Contact::cross : Contact::touch;
}

Location point_in_triangle(P p, P a, P b, P c, TurnTest turn) {
  const Turn ab = turn(a, b, p);
  const Turn bc = turn(b, c, p);
  const Turn ca = turn(c, a, p);
  if (opposed(ab, bc) || opposed(bc, ca) || opposed(ca, ab)) return Location::outside;
  if (ab != bc || bc != ca) return Location::boundary;
  if (ab != Turn::collinear) return Location::inside;
  return in_box(p, a, b) || in_box(p, b, c) ? Location::boundary : Location::outside;
}

Location point_in_polygon(P p, Ring ring, TurnTest turn) {
  bool inside = false;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const P a = ring[i];
    const P b = ring.after(i);
    if (!between(p.y, a.y, b.y)) continue;
    const Turn side = turn(a, b, p);
    if (side == Turn::collinear && between(p.x, a.x, b.x)) return Location::boundary;
    if ((a.y > p.y) != (b.y > p.y) && side == (b.y > a.y ? Turn::left : Turn::right)) {
      inside = !inside;
    }
  }
  return inside ? Location::inside : Location::outside;
}

Corners hull(Ring points) { return chains(sorted(points)); }

Corners sorted(Ring points) {
  Corners result(points.begin(), points.end());
  std::sort(result.begin(), result.end());
  return result;
}

Corners chains(Corners points) {
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < 3) return points;
  Corners corners;
  corners.reserve(points.size() + 1);
  for (int half = 0; half < 2; ++half) {
    const std::size_t base = corners.size();
    for (const P p : points) {
      while (corners.size() >= base + 2 &&
             orient(corners[corners.size() - 2], corners.back(), p) != Turn::left) {
        corners.pop_back();
      }
      corners.push_back(p);
    }
    corners.pop_back();
    std::reverse(points.begin(), points.end());
  }
  return corners;
}

}  // namespace seamfuzz::planted::exact
