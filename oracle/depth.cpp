#include "oracle/depth.hpp"

#include <CGAL/Interval_nt.h>

#include <algorithm>
#include <array>
#include <optional>

#include "oracle/mpzf_geometry.hpp"

namespace seamfuzz::oracle {
namespace {

// A vector for estimates, which neither overflow nor underflow.
struct Rough {
  Rough(Point2d to, Point2d from)
      : x(static_cast<long double>(finite(to.x)) - finite(from.x)),
        y(static_cast<long double>(finite(to.y)) - finite(from.y)) {}
  long double squared_length() const { return x * x + y * y; }

  long double x;
  long double y;
};

// An estimate of p's distance to the segment ab, and a bound on its error.
struct RoughDistance {
  RoughDistance(Point2d p, Point2d a, Point2d b) {
    const Rough edge(b, a);
    const Rough offset(p, a);
    const long double squared = edge.squared_length();
    const long double t =
        squared == 0 ? 0
                     : std::clamp((offset.x * edge.x + offset.y * edge.y) / squared, 0.0L, 1.0L);
    const long double x = offset.x - t * edge.x;
    const long double y = offset.y - t * edge.y;
    value = std::sqrt(x * x + y * y);
    // About ten roundings of 2^-64, on terms no larger than these.
    error =
        0x1p-56L * (std::abs(edge.x) + std::abs(edge.y) + std::abs(offset.x) + std::abs(offset.y));
  }

  long double value;
  long double error;
};

// The least of `count` distances. measure(i) gives a point and the two ends of a segment; only
// those that the estimates cannot rule out are computed exactly.
template <class Measure>
double least_distance(std::size_t count, Measure measure) {
  long double limit = std::numeric_limits<long double>::infinity();
  for (std::size_t i = 0; i < count; ++i) {
    const auto [p, a, b] = measure(i);
    const RoughDistance rough(p, a, b);
    limit = std::min(limit, rough.value + rough.error);
  }
  double least = largest;
  for (std::size_t i = 0; i < count && least > 0; ++i) {
    const auto [p, a, b] = measure(i);
    const RoughDistance rough(p, a, b);
    if (rough.value - rough.error <= limit) least = std::min(least, distance_to_segment(p, a, b));
  }
  return least;
}

std::optional<Turn> winding_by_intervals(Points2d ring) {
  using Interval = CGAL::Interval_nt_advanced;

  const CGAL::Protect_FPU_rounding<true> rounding_up;
  Interval sum(0);
  for (std::size_t i = 0; i < ring.size(); ++i) {
    sum += (Interval(finite(ring[i].x)) - finite(ring.after(i).x)) *
           (Interval(finite(ring[i].y)) + finite(ring.after(i).y));
  }
  if (sum.inf() > 0) return Turn::left;
  return sum.sup() < 0 ? std::optional(Turn::right) : std::nullopt;
}

Number twice_area(Points2d ring) {
  Number sum(0);
  for (std::size_t i = 0; i < ring.size(); ++i) {
    sum = sum + cross(exact(ring[i]), exact(ring.after(i)));
  }
  return sum;
}

}  // namespace

double height(Point2d a, Point2d b, Point2d c) {
  const Vector ab = exact(b) - exact(a);
  const Vector ac = exact(c) - exact(a);
  const Number twice = cross(ab, ac);
  if (twice.is_zero()) return 0;
  const Vector bc = ac - ab;
  return root_up({twice * twice, std::max({dot(ab, ab), dot(ac, ac), dot(bc, bc)})});
}

double above_height(Point2d a, Point2d b, Point2d c) {
  const Rough ab(b, a);
  const Rough ac(c, a);
  const long double left = ab.x * ac.y;
  const long double right = ab.y * ac.x;
  // Each product carries three roundings of 2^-64, and their difference one more.
  const long double twice = std::abs(left - right) + 0x1p-61L * (std::abs(left) + std::abs(right));
  const long double longest =
      std::sqrt(std::max({ab.squared_length(), ac.squared_length(), Rough(c, b).squared_length()}));
  // The margins pay for the other roundings, and for those of the height itself.
  return (longest == 0 ? 0 : static_cast<double>(twice / longest * (1 + 0x1p-48L))) + 0x1p-1000;
}

double distance_to_segment(Point2d p, Point2d a, Point2d b) {
  return root_up(squared_distance(exact(p), exact(a), exact(b)));
}

double distance_to_ring(Point2d p, Points2d ring) {
  return least_distance(ring.size(), [&](std::size_t i) {
    return std::array{p, ring[i], ring.after(i)};
  });
}

double separation(Point2d a, Point2d b, Point2d c, Point2d d) {
  // Either way it is the distance from the origin to the rim of the parallelogram ab - cd.
  const std::array<std::array<Point2d, 3>, 4> ends{{{a, c, d}, {b, c, d}, {c, a, b}, {d, a, b}}};
  return least_distance(ends.size(), [&](std::size_t i) { return ends[i]; });
}

Turn clear_turn(Point2d a, Point2d b, Point2d c) {
  const Rough ab(b, a);
  const Rough ac(c, a);
  const long double twice = ab.x * ac.y - ab.y * ac.x;
  const long double longest =
      std::max({ab.squared_length(), ac.squared_length(), Rough(c, b).squared_length()});
  if (std::abs(twice) <= 0x1p-12L * longest) return Turn::collinear;
  return twice > 0 ? Turn::left : Turn::right;
}

Turn winding(Points2d ring) {
  if (ring.size() == 3) return orient(ring[0], ring[1], ring[2]);
  if (const std::optional<Turn> turn = winding_by_intervals(ring)) return *turn;
  return static_cast<Turn>(static_cast<int>(twice_area(ring).sign()));
}

double area(Points2d ring, double factor) {
  return nearest({twice_area(ring) * Number(finite(factor)), Number(2)});
}

double area_depth(Points2d ring, double claimed, double factor) {
  const Number excess =
      twice_area(ring) * Number(finite(factor)) - Number(finite(claimed)) * Number(2);
  if (excess.is_zero()) return 0;
  long double perimeter = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    perimeter += std::sqrt(Rough(ring.after(i), ring[i]).squared_length());
  }
  // A ring that is one point has no perimeter; give it that of a square of the claimed area.
  if (perimeter == 0) {
    perimeter = 4 * std::sqrt(std::abs(static_cast<long double>(claimed) / factor));
  }
  // Each edge and each addition is off by a few times 2^-64.
  const long double slack = 1 + static_cast<long double>(ring.size() + 16) * 0x1p-62L;
  return rounded_up(std::abs(estimate(excess)) / factor / perimeter * slack);
}

}  // namespace seamfuzz::oracle
