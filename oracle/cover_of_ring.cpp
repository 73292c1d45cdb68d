// The edges of the pieces, less those of the ring, cancel where the cover is exact. What is left
// parts the plane into cells, and an upright line between each two corners of those meets them all.
#include <map>

#include "oracle/cover.hpp"
#include "oracle/depth.hpp"
#include "oracle/mpzf_geometry.hpp"
#include "oracle/places.hpp"

namespace seamfuzz::oracle {
namespace {

using Outline = std::vector<Point2d>;

Outline hull_outline(Points2d points) {
  Outline outline;
  for (const std::size_t i : hull(points)) outline.push_back(points[i]);
  return outline;
}

// Counter-clockwise, or empty if it is flat. Straight corners stay, so that more edges cancel.
Outline outline_of(Points2d piece) {
  if (piece.size() < 3 || is_flat(piece)) return {};
  if (piece.size() > 3 && !is_convex(piece)) return hull_outline(piece);
  Outline outline(piece.begin(), piece.end());
  if (winding(outline) == Turn::right) std::ranges::reverse(outline);
  return outline;
}

Quotient halfway(const Quotient& a, const Quotient& b) {
  return {a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom * Number(2)};
}

class RingCover {
 public:
  RingCover(Points2d ring, const Parts& pieces, const CoverSearch& search)
      : ring_(ring), search_(search) {
    std::map<std::pair<Point2d, Point2d>, Steps> steps;
    const auto add = [&](Points2d outline, int of_ring) {
      for (std::size_t i = 0; i < outline.size(); ++i) {
        const int way = outline[i] < outline.after(i) ? 1 : -1;
        Steps& step = steps[std::minmax(outline[i], outline.after(i))];
        (of_ring == 0 ? step.pieces : step.ring) += way * (of_ring == 0 ? 1 : of_ring);
      }
    };
    add(ring, static_cast<int>(winding(ring)));
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      if (Outline outline = outline_of(pieces[i].xy()); !outline.empty())
        add(outlines_.emplace_back(std::move(outline)), 0);
      else if (pieces[i].size() > 0)
        flat_ones_.push_back(pieces[i].xy());
    }
    for (const auto& [ends, step] : steps) {
      if (ends.first.x < ends.second.x && (step.pieces != 0 || step.ring != 0))
        edges_.push_back({ends.first, ends.second, step});
    }
    std::stable_partition(edges_.begin(), edges_.end(), is_left_over);
    left_over_ = static_cast<std::size_t>(std::ranges::count_if(edges_, is_left_over));
  }

  Cover find() {
    if (left_over_ == 0) return {};
    std::vector<Quotient> stops;
    for (std::size_t i = 0; i < left_over_; ++i) {
      for (const Point2d p : {edges_[i].left, edges_[i].right}) {
        stops.push_back({Number(p.x)});
        if (i < 8) try_corner(p);
      }
    }
    scan(stops);
    if (has_flaw()) return cover_;
    // Only the smallest cells are yet to be seen.
    const std::size_t before = stops.size();
    for (std::size_t i = 0; i < left_over_; ++i) {
      for (std::size_t j = i + 1; j < edges_.size(); ++j) add_crossing(edges_[i], edges_[j], stops);
    }
    if (stops.size() == before && !has_difference_) return {};
    for (const Point2d p : ring_) stops.push_back({Number(p.x)});
    scan(stops);
    return cover_;
  }

 private:
  // By how much each count rises from below an edge to above it.
  struct Steps {
    int pieces = 0;
    int ring = 0;
  };
  struct Edge {
    Point2d left;
    Point2d right;
    Steps steps;
  };

  static bool is_left_over(const Edge& edge) { return edge.steps.pieces != edge.steps.ring; }
  bool has_flaw() const {
    return !cover_.uncovered.empty() || !cover_.overshoot.empty() || !cover_.overlap.empty();
  }

  static void add_crossing(const Edge& one, const Edge& other, std::vector<Quotient>& stops) {
    if (one.right.x < other.left.x || other.right.x < one.left.x ||
        segments(one.left, one.right, other.left, other.right) != Contact::cross)
      return;
    const Vector from = exact(one.left);
    const Vector to = exact(one.right);
    const Quotient t = first_meeting(from, to, exact(other.left), exact(other.right));
    stops.push_back({from.x * t.bottom + (to.x - from.x) * t.top, t.bottom});
  }

  // The widest gaps between the stops come first. Once there is a flaw, a few will do.
  void scan(std::vector<Quotient> stops) {
    std::ranges::sort(stops, is_less);
    std::vector<std::pair<long double, std::size_t>> gaps;
    for (std::size_t i = 1; i < stops.size(); ++i) {
      if (is_less(stops[i - 1], stops[i]))
        gaps.emplace_back(estimate(stops[i - 1]) - estimate(stops[i]), i);
    }
    std::ranges::sort(gaps);
    for (std::size_t k = 0; k < gaps.size() && (k < 8 || !has_flaw()); ++k)
      scan_line(halfway(stops[gaps[k].second - 1], stops[gaps[k].second]));
  }

  void scan_line(const Quotient& x) {
    const double rough = nearest(x);
    // Each height is yet to be divided by the bottom of x.
    std::vector<std::pair<Quotient, Steps>> heights;
    for (const Edge& edge : edges_) {
      if (rough < edge.left.x || rough > edge.right.x) continue;
      const Vector step = exact(edge.right) - exact(edge.left);
      const Number run = x.top - Number(edge.left.x) * x.bottom;
      if (run.sign() == CGAL::NEGATIVE || !(run < step.x * x.bottom)) continue;
      heights.push_back(
          {{Number(edge.left.y) * step.x * x.bottom + run * step.y, step.x}, edge.steps});
    }
    std::ranges::sort(heights, is_less, &std::pair<Quotient, Steps>::first);
    Steps count;
    for (std::size_t i = 0; i + 1 < heights.size(); ++i) {
      count = {count.pieces + heights[i].second.pieces, count.ring + heights[i].second.ring};
      const Quotient& low = heights[i].first;
      const Quotient& high = heights[i + 1].first;
      if (count.pieces == count.ring || !is_less(low, high)) continue;
      has_difference_ = true;
      const Quotient y = halfway(low, high);
      const Quotient half = halfway({-low.top, low.bottom}, high);
      try_cell({rough, nearest({y.top, y.bottom * x.bottom})}, count,
               rounded_up(estimate(half) / estimate(x.bottom)));
    }
  }

  // The point is the nearest to the middle of a cell, which may be too thin to hold it.
  void try_cell(Point2d p, Steps count, double half_height) {
    const auto offer_if = [&](bool is_so, std::vector<Witness>& list, auto depth_at) {
      if (!is_so || half_height <= (list.empty() ? search_.least_depth : list[0].depth)) return;
      const double depth = (this->*depth_at)(p);
      const double spacing = rounded_up(0x1p-53L * reach(p) + 0x1p-1074L);
      offer(list, p, depth > 0 ? depth : std::min(half_height, spacing));
    };
    offer_if(count.pieces == 0, cover_.uncovered, &RingCover::depth_uncovered);
    offer_if(count.ring == 0, cover_.overshoot, &RingCover::depth_outside);
    offer_if(count.pieces > 1 && search_.seeks_overlap, cover_.overlap, &RingCover::depth_in_two);
  }

  void try_corner(Point2d p) {
    offer(cover_.uncovered, p, depth_uncovered(p));
    if (std::ranges::any_of(outlines_, [&](const Outline& o) { return std::ranges::count(o, p); }))
      offer(cover_.overshoot, p, depth_outside(p));
  }

  void offer(std::vector<Witness>& list, Point2d p, double depth) const {
    if (depth > (list.empty() ? search_.least_depth : list[0].depth)) list = {{in_space(p), depth}};
  }

  // Each is zero for a point that is no such witness.
  double depth_uncovered(Point2d p) const {
    const auto holds = [&](Points2d o) { return point_in_polygon(p, o) != Location::outside; };
    if (!holds(ring_) || std::ranges::any_of(outlines_, holds)) return 0;
    double least = outlines_.empty() ? distance_to_ring(p, ring_) : INFINITY;
    for (const Outline& outline : outlines_) least = std::min(least, distance_to_ring(p, outline));
    for (const Points2d flat : flat_ones_) least = std::min(least, distance_to_ring(p, flat));
    return least;
  }
  double depth_outside(Point2d p) const {
    return point_in_polygon(p, ring_) == Location::outside ? distance_to_ring(p, ring_) : 0;
  }
  double depth_in_two(Point2d p) const {
    std::vector<double> depths{0, 0};
    for (const Outline& outline : outlines_) {
      if (point_in_polygon(p, outline) == Location::inside)
        depths.push_back(distance_to_ring(p, outline));
    }
    std::ranges::sort(depths, std::greater());
    return depths[1];
  }

  Points2d ring_;
  CoverSearch search_;
  std::vector<Outline> outlines_;
  std::vector<Points2d> flat_ones_;  // they cover nothing, but may be what is nearest
  std::vector<Edge> edges_;          // that are not upright; those left over come first
  std::size_t left_over_ = 0;
  bool has_difference_ = false;  // in some cell, between the two counts
  Cover cover_;
};

}  // namespace

Cover cover_of_ring(Points2d ring, const Parts& pieces, const CoverSearch& search) {
  return RingCover(ring, pieces, search).find();
}

std::optional<Witness> dent_of_ring(Points2d ring) {
  if (ring.size() <= 3 || is_convex(ring)) return std::nullopt;
  const Outline outline = hull_outline(ring);
  std::optional<Witness> deepest;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const auto has = [&](Turn side) {
      return std::ranges::any_of(
          outline, [&](Point2d p) { return orient(ring[i], ring.after(i), p) == side; });
    };
    if (!has(Turn::left) || !has(Turn::right)) continue;
    for (const Point2d p : {ring[i], along(ring[i], ring.after(i), 0.5)}) {
      if (const double depth = distance_to_ring(p, outline); !deepest || depth > deepest->depth)
        deepest = {in_space(p), depth};
    }
  }
  return deepest;
}

}  // namespace seamfuzz::oracle
