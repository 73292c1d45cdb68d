// The answers over any exact CGAL kernel. Private to the oracle.
#pragma once

#include <seamfuzz/values.hpp>

#include <CGAL/Intersections_2/Segment_2_Segment_2.h>
#include <CGAL/Polygon_2_algorithms.h>
#include <CGAL/convex_hull_2.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <vector>

#include "values/region.hpp"

namespace seamfuzz::oracle {

template <class K>
struct Predicates {
  using Vertex = typename K::Point_2;
  using Segment = typename K::Segment_2;

  static Turn orient(const Vertex& a, const Vertex& b, const Vertex& c) {
    return static_cast<Turn>(static_cast<int>(CGAL::orientation(a, b, c)));
  }

  static bool on_segment(const Vertex& p, const Vertex& a, const Vertex& b) {
    return a == b ? p == a : Segment(a, b).has_on(p);
  }

  static Location point_on_segment(const Vertex& p, const Vertex& a, const Vertex& b) {
    if (p == a || p == b) return Location::boundary;
    return on_segment(p, a, b) ? Location::inside : Location::outside;
  }

  static Contact segments(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    if (a == b) return on_segment(a, c, d) ? Contact::touch : Contact::disjoint;
    if (c == d) return on_segment(c, a, b) ? Contact::touch : Contact::disjoint;
    if (!CGAL::do_intersect(Segment(a, b), Segment(c, d))) return Contact::disjoint;

    // They meet, so an end that is on the other's line is the meeting point, or they share a line.
    const bool c_on_line = CGAL::collinear(a, b, c);
    const bool d_on_line = CGAL::collinear(a, b, d);
    if (c_on_line && d_on_line) {
      const bool end_to_end =
          std::max(std::min(a, b), std::min(c, d)) == std::min(std::max(a, b), std::max(c, d));
      return end_to_end ? Contact::touch : Contact::overlap;
    }
    const bool at_an_end =
        c_on_line || d_on_line || CGAL::collinear(c, d, a) || CGAL::collinear(c, d, b);
    return at_an_end ? Contact::touch : Contact::cross;
  }

  template <class Iterator>
  static Location point_in_polygon(const Vertex& p, Iterator first, Iterator last) {
    const CGAL::Bounded_side side = CGAL::bounded_side_2(first, last, p, K());
    if (side == CGAL::ON_BOUNDARY) return Location::boundary;
    return side == CGAL::ON_BOUNDED_SIDE ? Location::inside : Location::outside;
  }

  static Location point_in_region(const std::vector<Vertex>& call) {
    bool is_inside = false;
    for (const auto [first, size] : closed_rings(call, 1)) {
      const Location location = point_in_polygon(call[0], &call[first], &call[first + size]);
      if (location == Location::boundary) return location;
      is_inside ^= location == Location::inside;
    }
    return is_inside ? Location::inside : Location::outside;
  }

  static std::vector<std::size_t> hull(const std::vector<Vertex>& points) {
    std::vector<Vertex> corners;
    CGAL::convex_hull_2(points.begin(), points.end(), std::back_inserter(corners), K());
    std::rotate(corners.begin(), std::min_element(corners.begin(), corners.end()), corners.end());

    // The corners rise to the greatest and then fall, so each half can be searched.
    const auto peak = std::max_element(corners.begin(), corners.end());
    std::vector<std::size_t> indices(corners.size());
    for (std::size_t i = points.size(); i-- > 0;) {
      auto found = std::lower_bound(corners.begin(), peak, points[i]);
      if (*found != points[i]) {
        found = std::lower_bound(peak, corners.end(), points[i], std::greater<>());
      }
      if (found != corners.end() && *found == points[i]) {
        indices[static_cast<std::size_t>(found - corners.begin())] = i;
      }
    }
    return indices;
  }
};

}  // namespace seamfuzz::oracle
