#include "fuzz/judging/faces.hpp"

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
bool is_abreast(P q, P a, P b) {
  const auto axis = std::abs(b.x / 2 - a.x / 2) > std::abs(b.y / 2 - a.y / 2) ? &P::x : &P::y;
  return std::min(a.*axis, b.*axis) <= q.*axis && q.*axis <= std::max(a.*axis, b.*axis);
}

// Whether another of the edges runs back along this one, as at a T-junction. If there is a point
// abreast of this edge, it must do so there.
bool is_doubled(const Case& input, Edge edge, const std::vector<Edge>& edges,
                std::optional<P> point = {}) {
  const P a = input.at(edge.from);
  const P b = input.at(edge.to);
  return std::ranges::any_of(edges, [&](Edge other) {
    const P c = input.at(other.from);
    const P d = input.at(other.to);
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
bool rim_accepts(const Trial& trial, P p, P a, P b, Turn inward) {
  const P away{p.x / 2 - (a.x / 4 + b.x / 4), p.y / 2 - (a.y / 4 + b.y / 4)};
  for (const double reach : {2.0, 0.5, 0.125, 0.03125}) {
    const P apex = trial.target().walls.snap(P{p.x + away.x * reach, p.y + away.y * reach});
    if (oracle::orient(b, apex, p) != inward || oracle::orient(apex, a, p) != inward) continue;
    if (const std::optional<abi::Answer> answer = trial.follow_up({p, a, b, apex})) {
      return answer->code != 0;
    }
  }
  return false;
}

// The same for a face that is not convex, whose far edges may have p on either side. Its edge
// nearest to p must be a seam, and it must claim p once that edge is bent well clear of p.
bool accepts_with_seam_moved(const Trial& trial, std::size_t face, const std::vector<Edge>& rim,
                             Turn inward) {
  const Ring ring = trial.call(face).from(1);
  const Indices& corners = trial.input().parts[face];
  const P p = trial.call(face)[0];
  const double distance = oracle::distance_to_ring(p, ring);
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const P a = ring[i];
    const P b = ring.after(i);
    if (!is_abreast(p, a, b) || oracle::distance_to_segment(p, a, b) != distance) continue;

    if (std::ranges::any_of(rim, [&](Edge edge) {
          return edge.from == corners[i] && edge.to == corners[(i + 1) % ring.size()];
        }))
      return false;
    const double reach = static_cast<int>(inward) / 8.0;
    const P apex =
        trial.target().walls.snap(P{p.x + (b.y - a.y) * reach, p.y - (b.x - a.x) * reach});
    std::vector<P> control(trial.call(face).begin(), trial.call(face).end());
    control.insert(control.begin() + static_cast<std::ptrdiff_t>(i) + 2, apex);
    const Ring bent = Ring(control).from(1);
    const double margin = std::max(16 * distance, 0x1p-12 * oracle::distance_to_segment(a, b, b));
    if (oracle::point_in_polygon(p, bent) != Location::inside ||
        oracle::distance_to_ring(p, bent) <= margin)
      return false;
    const std::optional<abi::Answer> answer = trial.follow_up(control);
    return answer && answer->code != 0;
  }
  return false;
}

// A point that the outer rim turns away is a wrong answer by one face, however well the seams hold.
bool is_seam_at_fault(const Trial& trial, std::span<const Location> exact) {
  const Case& input = trial.input();
  const Turn inward = oracle::winding(trial.call(0).from(1));
  const std::vector<Edge> open = unmatched_edges(input);
  const P p = input.points[0];
  std::vector<Edge> rim = open;
  std::erase_if(rim, [&](Edge edge) { return is_doubled(input, edge, open, p); });
  const auto faces_p = [&](Edge edge) {
    return oracle::clear_turn(input.at(edge.from), input.at(edge.to), p) == inward;
  };
  if (std::ranges::all_of(rim, faces_p)) {
    return std::ranges::all_of(rim, [&](Edge edge) {
      return rim_accepts(trial, p, input.at(edge.from), input.at(edge.to), inward);
    });
  }
  for (std::size_t i = 0; i < exact.size(); ++i) {
    if (exact[i] != Location::outside && !accepts_with_seam_moved(trial, i, rim, inward))
      return false;
  }
  return true;
}

}  // namespace

bool admits_faces(const Function& function, const Case& input, std::size_t max_vertices) {
  std::optional<Turn> winding;
  std::vector<P> ring;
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

void judge_seams(Trial& trial, std::span<const Location> exact) {
  const auto inside = std::ranges::count(exact, Location::inside);
  const auto on_boundary = std::ranges::count(exact, Location::boundary);
  // Outside every face, or on the rim of one.
  if (inside == 0 && on_boundary < 2) return;
  if (inside > 0 && inside + on_boundary > 1) {
    // The faces overlap in the data itself.
    trial.skip();
    return;
  }

  const P p = trial.input().points[0];
  const auto claims = [&](std::size_t i) { return trial.answer(i).code != 0; };
  const auto distance_to = [&](std::size_t i) {
    return oracle::distance_to_ring(p, trial.call(i).from(1));
  };
  const Boundary rule =
      trial.function().yes_or_no ? trial.conventions().boundary : Boundary::closed;
  std::size_t claimants = 0;
  for (std::size_t i = 0; i < trial.size(); ++i) claimants += claims(i) ? 1 : 0;

  if (claimants >= 2) {
    for (std::size_t i = 0; i < trial.size(); ++i) {
      if (claims(i) && exact[i] == Location::outside) trial.fail({Kind::overlap, distance_to(i)});
    }
    if (rule == Boundary::half_open && inside == 0) trial.fail({Kind::overlap});
  } else if (claimants == 0 && rule == Boundary::open && inside == 0) {
    trial.note("unclaimed-on-open-seam");
  } else if (claimants == 0 && is_seam_at_fault(trial, exact)) {
    const auto owner = std::ranges::find(exact, Location::inside);
    trial.fail({Kind::gap,
                inside == 0 ? 0 : distance_to(static_cast<std::size_t>(owner - exact.begin()))});
  }
}

}  // namespace seamfuzz::fuzz
