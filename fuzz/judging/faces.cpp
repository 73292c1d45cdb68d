#include "fuzz/judging/laws.hpp"

#include "fuzz/cases/regions.hpp"
#include "oracle/depth.hpp"

namespace seamfuzz::fuzz {
namespace {

struct Edge {
  int from;
  int to;
};

// The edges that no other face has in reverse: the outer rim, and the sides of a T-junction.
std::vector<Edge> unmatched_edges(const Case& input) {
  std::vector<Edge> edges;
  for (const Indices& face : input.parts) {
    for (std::size_t i = 0; i < face.size(); ++i) {
      const Edge edge{face[i], face[(i + 1) % face.size()]};
      if (!face_across(input, edge.from, edge.to)) edges.push_back(edge);
    }
  }
  return edges;
}

// Whether q lies between a and b, along their longer axis.
bool is_abreast(Point2d q, Point2d a, Point2d b) {
  const auto axis =
      std::abs(b.x / 2 - a.x / 2) > std::abs(b.y / 2 - a.y / 2) ? &Point2d::x : &Point2d::y;
  return std::min(a.*axis, b.*axis) <= q.*axis && q.*axis <= std::max(a.*axis, b.*axis);
}

// Whether another of the edges runs back along this one, as at a T-junction. If there is a point
// abreast of this edge, it must do so there.
bool is_doubled(const Case& input, Edge edge, const std::vector<Edge>& edges,
                std::optional<Point2d> point = {}) {
  const Point2d a = input.at(edge.from);
  const Point2d b = input.at(edge.to);
  return std::ranges::any_of(edges, [&](Edge other) {
    const Point2d c = input.at(other.from);
    const Point2d d = input.at(other.to);
    return (a < b) != (c < d) &&
           (!point || !is_abreast(*point, a, b) || is_abreast(*point, c, d)) &&
           oracle::segments(a, b, c, d) == Contact::overlap;
  });
}

bool has_shape_of_scene(const Case& input) {
  const std::size_t faces = input.parts.size();
  if (input.scene == Scene::mesh || input.scene == Scene::tiling) return faces >= 2;
  const std::vector<Edge> open = unmatched_edges(input);
  if (input.scene == Scene::edge) {
    return faces == 2 && open.size() < input.parts[0].size() + input.parts[1].size();
  }
  if (input.scene == Scene::t_vertex) {
    return faces == 3 &&
           std::ranges::any_of(open, [&](Edge edge) { return is_doubled(input, edge, open); });
  }
  const auto is_hub = [&](int vertex) {
    return std::ranges::count(open, vertex, &Edge::from) == 0;
  };
  return input.scene == Scene::fan && faces >= 3 && std::ranges::any_of(input.parts[0], is_hub);
}

// Whether the function accepts p, which is clear of the rim edge ab and on its inner side: p is
// claimed by a triangle that has the same edge and no other near p.
bool rim_accepts(const Evaluation& evaluation, Point2d p, Point2d a, Point2d b, Turn inward) {
  const Point2d away{p.x / 2 - (a.x / 4 + b.x / 4), p.y / 2 - (a.y / 4 + b.y / 4)};
  for (const double reach : {2.0, 0.5, 0.125, 0.03125}) {
    const Point2d apex =
        evaluation.target().walls.snap(Point2d{p.x + away.x * reach, p.y + away.y * reach});
    if (oracle::orient(b, apex, p) != inward || oracle::orient(apex, a, p) != inward) continue;
    if (const std::optional<abi::Answer> answer = evaluation.follow_up({p, a, b, apex})) {
      return answer->code != 0;
    }
  }
  return false;
}

// The same for a face that is not convex, whose far edges may have p on either side. Its edge
// nearest to p must be a seam, and it must claim p once that edge is bent well clear of p.
bool accepts_with_seam_moved(const Evaluation& evaluation, std::size_t face,
                             const std::vector<Edge>& rim, Turn inward) {
  const Points2d ring = evaluation.call(face).from(1);
  const Indices& corners = evaluation.input().parts[face];
  const Point2d p = evaluation.call(face)[0];
  const double distance = oracle::distance_to_ring(p, ring);
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Point2d a = ring[i];
    const Point2d b = ring.after(i);
    if (!is_abreast(p, a, b) || oracle::distance_to_segment(p, a, b) != distance) continue;

    if (std::ranges::any_of(rim, [&](Edge edge) {
          return edge.from == corners[i] && edge.to == corners[(i + 1) % ring.size()];
        }))
      return false;
    const double reach = static_cast<int>(inward) / 8.0;
    const Point2d apex = evaluation.target().walls.snap(
        Point2d{p.x + (b.y - a.y) * reach, p.y - (b.x - a.x) * reach});
    std::vector<Point2d> control(evaluation.call(face).begin(), evaluation.call(face).end());
    control.insert(control.begin() + static_cast<std::ptrdiff_t>(i) + 2, apex);
    const Points2d bent = Points2d(control).from(1);
    const double margin = std::max(16 * distance, 0x1p-12 * oracle::distance_to_segment(a, b, b));
    if (oracle::point_in_polygon(p, bent) != Location::inside ||
        oracle::distance_to_ring(p, bent) <= margin)
      return false;
    const std::optional<abi::Answer> answer = evaluation.follow_up(control);
    return answer && answer->code != 0;
  }
  return false;
}

// A point that the outer rim turns away is a wrong answer by one face, however well the seams hold.
bool is_seam_at_fault(const Evaluation& evaluation, std::span<const Location> exact) {
  const Case& input = evaluation.input();
  const Turn inward = oracle::winding(evaluation.call(0).from(1));
  const std::vector<Edge> open = unmatched_edges(input);
  const Point2d p = input.xy()[0];
  std::vector<Edge> rim = open;
  std::erase_if(rim, [&](Edge edge) { return is_doubled(input, edge, open, p); });
  const auto faces_p = [&](Edge edge) {
    return oracle::clear_turn(input.at(edge.from), input.at(edge.to), p) == inward;
  };
  if (std::ranges::all_of(rim, faces_p)) {
    return std::ranges::all_of(rim, [&](Edge edge) {
      return rim_accepts(evaluation, p, input.at(edge.from), input.at(edge.to), inward);
    });
  }
  for (std::size_t i = 0; i < exact.size(); ++i) {
    if (exact[i] != Location::outside && !accepts_with_seam_moved(evaluation, i, rim, inward))
      return false;
  }
  return true;
}

// What a face covers at a point p of its boundary: the directions from `first` round to `last`,
// counter-clockwise.
struct Wedge {
  Wedge(Point2d apex, Points2d ring) : p(apex) {
    std::size_t i = 0;
    while (ring.after(i) == p ||
           oracle::segments(p, p, ring[i], ring.after(i)) == Contact::disjoint)
      ++i;
    first = ring.after(i);
    while (ring[i] == p) i = (i + ring.size() - 1) % ring.size();
    last = ring[i];
    if (oracle::winding(ring) == Turn::right) std::swap(first, last);
  }

  // With its first side, and without its last.
  bool holds(Point2d q) const {
    const Turn from_first = oracle::orient(p, first, q);
    if (from_first == Turn::collinear && (p < first) == (p < q)) return true;
    const bool is_after_first = from_first == Turn::left;
    const bool is_before_last = oracle::orient(p, q, last) == Turn::left;
    return oracle::orient(p, first, last) == Turn::left ? is_after_first && is_before_last
                                                        : is_after_first || is_before_last;
  }

  Point2d p;
  Point2d first{};
  Point2d last{};
};

// Faces that are folded over each other may both own a point of their boundaries, under any rule.
bool do_claimants_only_touch(const Evaluation& evaluation, std::span<const Location> exact) {
  std::vector<Wedge> wedges;
  for (std::size_t i = 0; i < exact.size(); ++i) {
    if (evaluation.answer(i).code == 0) continue;
    if (exact[i] == Location::outside) return true;
    const Wedge wedge(evaluation.call(i)[0], evaluation.call(i).from(1));
    const auto is_apart = [&](const Wedge& other) {
      return !wedge.holds(other.first) && !other.holds(wedge.first);
    };
    if (std::ranges::any_of(wedges, is_apart)) return true;
    wedges.push_back(wedge);
  }
  return false;
}

// Whether the query of two regions is nearer to an edge that they share than to any other.
bool is_nearest_to_seam(const Case& input) {
  const std::set<RegionEdge> edges = edges_of(regions_of(input));
  std::array<double, 2> least{INFINITY, INFINITY};
  for (const auto& [from, to] : edges) {
    double& distance = least[edges.count({to, from})];
    distance = std::min(distance, oracle::distance_to_segment(input.xy()[0], from, to));
  }
  return least[1] < least[0];
}

}  // namespace

bool admits_faces(const Function& function, const Case& input, std::size_t max_vertices) {
  std::optional<Turn> winding;
  std::vector<Point2d> ring;
  ring.reserve(8);
  for (const Indices& face : input.parts) {
    if (face.size() < 3 || face.size() > max_vertices || std::ranges::count(face, 0) > 0) {
      return false;
    }
    ring.clear();
    for (const int index : face) ring.push_back(input.at(index));
    const Turn turn = oracle::winding(ring);
    if (turn == Turn::collinear || turn != winding.value_or(turn) ||
        !function.domain.admits_ring(ring)) {
      return false;
    }
    if (ring.size() > 3 && !oracle::is_simple(ring)) return false;
    winding = turn;
  }
  return has_shape_of_scene(input);
}

void judge_seams(Evaluation& evaluation, std::span<const Location> exact) {
  const auto inside = std::ranges::count(exact, Location::inside);
  const auto on_boundary = std::ranges::count(exact, Location::boundary);
  // Outside every face, or on the rim of one.
  if (inside == 0 && on_boundary < 2) return;
  if (inside > 0 && inside + on_boundary > 1) {
    // The faces overlap in the data itself.
    evaluation.skip();
    return;
  }

  const bool are_regions = evaluation.function().signature->has_region();
  const auto claims = [&](std::size_t i) { return evaluation.answer(i).code != 0; };
  const auto distance_to = [&](std::size_t i) {
    return evaluation.target().operation->margin(evaluation.points(i));
  };
  const Boundary rule =
      evaluation.function().yes_or_no ? evaluation.conventions().boundary : Boundary::closed;
  std::size_t claimants = 0;
  for (std::size_t i = 0; i < evaluation.size(); ++i) claimants += claims(i) ? 1 : 0;

  if (claimants >= 2) {
    for (std::size_t i = 0; i < evaluation.size(); ++i) {
      if (claims(i) && exact[i] == Location::outside)
        evaluation.fail({Kind::overlap, distance_to(i)});
    }
    if (rule == Boundary::half_open && inside == 0 &&
        (are_regions ? is_nearest_to_seam(evaluation.input())
                     : do_claimants_only_touch(evaluation, exact)))
      evaluation.fail({Kind::overlap});
  } else if (claimants == 0 && rule == Boundary::open && inside == 0) {
    evaluation.note("unclaimed-on-open-seam");
  } else if (claimants == 0 && (are_regions ? is_nearest_to_seam(evaluation.input())
                                            : is_seam_at_fault(evaluation, exact))) {
    const auto owner = std::ranges::find(exact, Location::inside);
    evaluation.fail(
        {Kind::gap,
         inside == 0 ? 0 : distance_to(static_cast<std::size_t>(owner - exact.begin()))});
  }
}

}  // namespace seamfuzz::fuzz
