#include "oracle/oracle.hpp"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>

#include <array>

#include "oracle/finite.hpp"
#include "oracle/predicates.hpp"

namespace seamfuzz::oracle {
namespace {

using K = CGAL::Exact_predicates_inexact_constructions_kernel;
using Vertex = K::Point_2;

// CGAL's own filter for orientation, and behind it CGAL's exact numbers. The kernel would try
// intervals in between and then copy each number three times, which adds to the cost of a hard
// case.
struct StraightToExact : K {
  struct Orientation_2 {
    using result_type = CGAL::Orientation;
    result_type operator()(const Vertex& a, const Vertex& b, const Vertex& c) const {
      return CGAL::orientationC2<CGAL::Mpzf>(a.x(), a.y(), b.x(), b.y(), c.x(), c.y());
    }
  };
};
using Orientation = CGAL::internal::Static_filters_predicates::Orientation_2<StraightToExact>;

inline Vertex vertex(P p) { return {finite(p.x), finite(p.y)}; }

std::vector<Vertex> vertices(Ring ring) {
  std::vector<Vertex> result;
  result.reserve(ring.size());
  for (const P p : ring) result.push_back(vertex(p));
  return result;
}

// The ring without its zero-length edges.
std::vector<Vertex> distinct_vertices(Ring ring) {
  std::vector<Vertex> result = vertices(ring);
  result.erase(std::unique(result.begin(), result.end()), result.end());
  if (result.size() > 1 && result.front() == result.back()) result.pop_back();
  return result;
}

}  // namespace

Turn orient(P a, P b, P c) {
  return static_cast<Turn>(static_cast<int>(Orientation()(vertex(a), vertex(b), vertex(c))));
}

Contact segments(P a, P b, P c, P d) {
  return Predicates<K>::segments(vertex(a), vertex(b), vertex(c), vertex(d));
}

Location point_in_triangle(P p, P a, P b, P c) {
  const std::array ring{vertex(a), vertex(b), vertex(c)};
  return Predicates<K>::point_in_polygon(vertex(p), ring.begin(), ring.end());
}

Location point_in_polygon(P p, Ring ring) {
  const std::vector<Vertex> all = vertices(ring);
  return Predicates<K>::point_in_polygon(vertex(p), all.begin(), all.end());
}

int winding_number(P p, Ring ring) {
  // The points before and after p in x-then-y order are two half-planes. An edge from one to the
  // other goes half a turn round p, in the direction of its orientation.
  int half_turns = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const P from = ring[i];
    const P to = ring.after(i);
    if ((from < p) != (to < p)) half_turns += static_cast<int>(orient(p, from, to));
  }
  return half_turns / 2;
}

std::vector<std::size_t> hull(Ring points) { return Predicates<K>::hull(vertices(points)); }

bool is_flat(Ring points) {
  const P* other = std::find_if(points.begin(), points.end(), [&](P p) { return p != points[0]; });
  return std::all_of(other, points.end(),
                     [&](P p) { return orient(points[0], *other, p) == Turn::collinear; });
}

bool is_simple(Ring ring) {
  if (is_flat(ring)) return false;
  const std::vector<Vertex> all = distinct_vertices(ring);
  return CGAL::is_simple_2(all.begin(), all.end(), K());
}

bool is_convex(Ring ring) {
  const std::vector<Vertex> all = distinct_vertices(ring);
  // is_convex_2 lets a ring double back along one of its edges.
  return CGAL::is_convex_2(all.begin(), all.end(), K()) && is_simple(ring);
}

}  // namespace seamfuzz::oracle
