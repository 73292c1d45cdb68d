#include "oracle/oracle.hpp"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>

#include <array>

#include "oracle/finite.hpp"
#include "oracle/predicates.hpp"

namespace seamfuzz::oracle {
namespace {

using K = CGAL::Exact_predicates_inexact_constructions_kernel;
using Vertex = K::Point_2;

// Most differences of a hard case are doubles. Taking the larger term from a rounded sum is exact,
// so it gives the other term only if nothing was lost.
CGAL::Mpzf difference(double a, double b) {
  const double rounded = a - b;
  if (a - rounded == b && rounded + b == a) return rounded;
  return CGAL::Mpzf(a) - CGAL::Mpzf(b);
}

// CGAL's own filter for orientation, and behind it CGAL's exact numbers. The kernel would try
// intervals in between and then copy each number three times, which adds to the cost of a hard
// case.
struct StraightToExact : K {
  struct Orientation_2 {
    using result_type = CGAL::Orientation;
    result_type operator()(const Vertex& a, const Vertex& b, const Vertex& c) const {
      return CGAL::sign_of_determinant(difference(b.x(), a.x()), difference(b.y(), a.y()),
                                       difference(c.x(), a.x()), difference(c.y(), a.y()));
    }
  };
};
using Orientation = CGAL::internal::Static_filters_predicates::Orientation_2<StraightToExact>;

inline Vertex vertex(Point2d p) { return {finite(p.x), finite(p.y)}; }

std::vector<Vertex> vertices(Points2d ring) {
  std::vector<Vertex> result;
  result.reserve(ring.size());
  for (const Point2d p : ring) result.push_back(vertex(p));
  return result;
}

// The ring without its zero-length edges.
std::vector<Vertex> distinct_vertices(Points2d ring) {
  std::vector<Vertex> result = vertices(ring);
  result.erase(std::unique(result.begin(), result.end()), result.end());
  if (result.size() > 1 && result.front() == result.back()) result.pop_back();
  return result;
}

}  // namespace

Turn orient(Point2d a, Point2d b, Point2d c) {
  return static_cast<Turn>(static_cast<int>(Orientation()(vertex(a), vertex(b), vertex(c))));
}

Contact segments(Point2d a, Point2d b, Point2d c, Point2d d) {
  return Predicates<K>::segments(vertex(a), vertex(b), vertex(c), vertex(d));
}

Location point_on_segment(Point2d p, Point2d a, Point2d b) {
  return Predicates<K>::point_on_segment(vertex(p), vertex(a), vertex(b));
}

Location point_in_triangle(Point2d p, Point2d a, Point2d b, Point2d c) {
  const std::array ring{vertex(a), vertex(b), vertex(c)};
  return Predicates<K>::point_in_polygon(vertex(p), ring.begin(), ring.end());
}

Location point_in_polygon(Point2d p, Points2d ring) {
  const std::vector<Vertex> all = vertices(ring);
  return Predicates<K>::point_in_polygon(vertex(p), all.begin(), all.end());
}

Location point_in_region(Points2d call) { return Predicates<K>::point_in_region(vertices(call)); }

int winding_number(Point2d p, Points2d ring) {
  // The points before and after p in x-then-y order are two half-planes. An edge from one to the
  // other goes half a turn round p, in the direction of its orientation.
  int half_turns = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Point2d from = ring[i];
    const Point2d to = ring.after(i);
    if ((from < p) != (to < p)) half_turns += static_cast<int>(orient(p, from, to));
  }
  return half_turns / 2;
}

std::vector<std::size_t> hull(Points2d points) { return Predicates<K>::hull(vertices(points)); }

bool is_flat(Points2d points) {
  const Point2d* other =
      std::find_if(points.begin(), points.end(), [&](Point2d p) { return p != points[0]; });
  return std::all_of(other, points.end(),
                     [&](Point2d p) { return orient(points[0], *other, p) == Turn::collinear; });
}

bool is_simple(Points2d ring) {
  if (is_flat(ring)) return false;
  const std::vector<Vertex> all = distinct_vertices(ring);
  return CGAL::is_simple_2(all.begin(), all.end(), K());
}

bool is_convex(Points2d ring) {
  const std::vector<Vertex> all = distinct_vertices(ring);
  // is_convex_2 lets a ring double back along one of its edges.
  return CGAL::is_convex_2(all.begin(), all.end(), K()) && is_simple(ring);
}

}  // namespace seamfuzz::oracle
