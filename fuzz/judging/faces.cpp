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

// Whether another of the edges runs back along this one, as at a T-junction.
bool is_doubled(const Case& input, Edge edge, const std::vector<Edge>& edges) {
  const P a = input.at(edge.from);
  const P b = input.at(edge.to);
  return std::ranges::any_of(edges, [&](Edge other) {
    const P c = input.at(other.from);
    const P d = input.at(other.to);
    return (other.from == edge.to || other.to == edge.from) && (a < b) != (c < d) &&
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

// Whether the function plainly accepts p on the inner side of the rim edge ab: p is clear of it,
// and is claimed by a triangle that has the same edge and no other near p.
bool rim_accepts(const Trial& trial, P p, P a, P b, Turn inward) {
  if (oracle::clear_turn(a, b, p) != inward) return false;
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

// A point that the outer rim turns away is a wrong answer by one face, however well the seams hold.
bool is_seam_at_fault(const Trial& trial) {
  const Case& input = trial.input();
  const Turn inward = oracle::winding(trial.call(0).from(1));
  const std::vector<Edge> open = unmatched_edges(input);
  return std::ranges::all_of(open, [&](Edge edge) {
    return is_doubled(input, edge, open) ||
           rim_accepts(trial, input.points[0], input.at(edge.from), input.at(edge.to), inward);
  });
}

}  // namespace

bool admits_faces(const Function& function, const Case& input, std::size_t max_vertices) {
  std::optional<Turn> winding;
  for (const Indices& face : input.parts) {
    if (face.size() < 3 || face.size() > max_vertices || std::ranges::count(face, 0) > 0) {
      return false;
    }
    const std::vector<P> ring = input.points_of(face);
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
  } else if (claimants == 0 && is_seam_at_fault(trial)) {
    const auto owner = std::ranges::find(exact, Location::inside);
    trial.fail({Kind::gap,
                inside == 0 ? 0 : distance_to(static_cast<std::size_t>(owner - exact.begin()))});
  }
}

}  // namespace seamfuzz::fuzz
