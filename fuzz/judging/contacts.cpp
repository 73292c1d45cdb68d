#include "fuzz/judging/laws.hpp"

#include "fuzz/judging/answers.hpp"
#include "oracle/depth.hpp"

namespace seamfuzz::fuzz {
namespace {

std::optional<Kind> contact_kind(Contact exact, int got, bool yes_or_no, Boundary rule) {
  const auto on_line = [](Contact contact) {
    return contact == Contact::touch || contact == Contact::overlap;
  };
  if (yes_or_no) {
    // Libraries that leave out touches differ on overlaps, with reason on both sides.
    if (exact == Contact::overlap && rule == Boundary::open) return std::nullopt;
    return yes_or_no_fault(got != 0, exact == Contact::cross, on_line(exact), rule);
  }
  const auto answer = static_cast<Contact>(got);
  if (answer == exact) return std::nullopt;
  if (answer == Contact::overlap) return Kind::false_collinear;
  return kind_of_mismatch(on_line(exact), on_line(answer));
}

// How far the ends of one segment must move to lie on the other's line.
double distance_to_one_line(Points2d p) {
  const auto onto = [](Point2d a, Point2d b, Point2d c, Point2d d) {
    return std::max(oracle::height(a, b, c), oracle::height(a, b, d));
  };
  return std::min(onto(p[0], p[1], p[2], p[3]), onto(p[2], p[3], p[0], p[1]));
}

bool plainly_separates(Point2d a, Point2d b, Point2d p, Point2d q) {
  const Turn side = oracle::clear_turn(a, b, p);
  return side != Turn::collinear && oracle::clear_turn(a, b, q) == opposite(side);
}

// Whether the shot plainly passes between the far ends of the walls a-v and v-b, from plainly in
// front of both to plainly behind both.
bool pierces(Point2d from, Point2d to, Point2d a, Point2d v, Point2d b) {
  return plainly_separates(from, to, a, b) && plainly_separates(a, v, from, to) &&
         plainly_separates(v, b, from, to) &&
         oracle::clear_turn(a, v, from) == oracle::clear_turn(v, b, from);
}

// Whether the shot starts plainly inside the room and ends plainly outside it.
bool leaves_room(const Case& input) {
  std::vector<Point2d> room;
  room.reserve(input.parts.size());
  for (const Indices& wall : input.parts) room.push_back(input.at(wall[0]));
  const Point2d from = input.xy()[0];
  const Point2d to = input.xy()[1];
  const double margin = 0x1p-12 * oracle::distance_to_segment(from, to, to);
  return oracle::point_in_polygon(from, room) == Location::inside &&
         oracle::point_in_polygon(to, room) == Location::outside &&
         oracle::distance_to_ring(from, room) > margin &&
         oracle::distance_to_ring(to, room) > margin;
}

// Whether a flight goes from plainly in front of its wall to plainly behind it, and each frame that
// meets the wall plainly passes between its ends.
bool crosses_wall(const Evaluation& evaluation) {
  const Points2d points = evaluation.input().xy();
  for (std::size_t i = 0; i < evaluation.size(); ++i) {
    const Points2d p = evaluation.call(i);
    if (oracle::segments(p[0], p[1], p[2], p[3]) != Contact::disjoint &&
        !plainly_separates(p[0], p[1], p[2], p[3])) {
      return false;
    }
  }
  return plainly_separates(points[2], points[3], points[0], points[1]);
}

bool plainly_gets_through(const Evaluation& evaluation) {
  const Case& input = evaluation.input();
  switch (input.scene) {
    case Scene::corner:
      return pierces(input.xy()[0], input.xy()[1], evaluation.call(0)[2], evaluation.call(0)[3],
                     evaluation.call(1)[3]);
    case Scene::room: return leaves_room(input);
    case Scene::flight: return crosses_wall(evaluation);
    default: return false;
  }
}

// Whether the walls form one chain, in their given order and directions.
bool is_chain(const std::vector<Indices>& walls) {
  return std::ranges::adjacent_find(
             walls, [](const Indices& a, const Indices& b) { return a[1] != b[0]; }) == walls.end();
}

}  // namespace

std::optional<Failure> contact_fault(Points2d p, Contact exact, int got, bool yes_or_no,
                                     Boundary rule) {
  const std::optional<Kind> kind = contact_kind(exact, got, yes_or_no, rule);
  if (!kind) return std::nullopt;
  const bool apart_or_across = exact == Contact::disjoint || exact == Contact::cross;
  double depth = apart_or_across ? oracle::separation(p[0], p[1], p[2], p[3]) : 0;
  if (!yes_or_no && got == static_cast<int>(Contact::overlap)) {
    depth = std::max(depth, distance_to_one_line(p));
  }
  return Failure{p[0] == p[1] || p[2] == p[3] ? Kind::degenerate : *kind, depth};
}

bool admits_segment_pair(const Function& function, const Case& input) {
  const Points2d p = input.xy();
  return p.size() == 4 && !(function.domain.no_degenerate && (p[0] == p[1] || p[2] == p[3]));
}

bool admits_walls(const Case& input) {
  const std::vector<Indices>& walls = input.parts;
  const auto is_wall = [&](const Indices& wall) {
    return wall.size() == 2 && wall[0] >= 2 && wall[1] >= 2 &&
           input.at(wall[0]) != input.at(wall[1]);
  };
  if (walls.size() < 2 || !std::ranges::all_of(walls, is_wall) || input.xy()[0] == input.xy()[1]) {
    return false;
  }
  if (input.scene == Scene::corner) return walls.size() == 2 && is_chain(walls);
  if (input.scene == Scene::room) {
    return walls.size() >= 3 && is_chain(walls) && walls.back()[1] == walls.front()[0];
  }
  return input.scene == Scene::walls;
}

bool is_flight(const Case& input, const Indices& wall) {
  if (input.parts.size() != 2 || input.parts[0] != wall) return false;
  const Indices& path = input.parts[1];
  const auto at = [&](int i) {
    return PointSpan(input.points).in_space(static_cast<std::size_t>(i));
  };
  return path.size() >= 3 && path.front() == 0 && path.back() == 1 &&
         std::ranges::adjacent_find(path, {}, at) == path.end();
}

void ask_each_wall(const Case& input, Calls& calls) {
  if (input.scene != Scene::flight) {
    for (const Indices& wall : input.parts) calls.add(input, {0, 1}, wall);
    return;
  }
  const Indices& path = input.parts[1];
  for (std::size_t i = 1; i < path.size(); ++i)
    calls.add(input, {path[i - 1], path[i]}, input.parts[0]);
}

bool is_typical_contact(const Evaluation& evaluation) {
  if (evaluation.conventions().boundary != Boundary::half_open) return true;
  const auto is_hit = [&](std::size_t i) { return evaluation.answer(i).code != 0; };
  if (evaluation.input().scene == Scene::corner) return !is_hit(0) || !is_hit(1);
  const Points2d p = evaluation.call(0);
  const auto is_on_wall = [&](Point2d end) {
    return oracle::segments(end, end, p[2], p[3]) != Contact::disjoint;
  };
  if (is_on_wall(p[0]) == is_on_wall(p[1])) return true;
  std::size_t backwards = 0;
  while (evaluation.indices(backwards)[0] != 1) ++backwards;
  return is_hit(0) != is_hit(backwards);
}

void judge_leak(Evaluation& evaluation) {
  for (std::size_t i = 0; i < evaluation.size(); ++i) {
    if (evaluation.answer(i).code != 0) return;
  }
  if (!plainly_gets_through(evaluation)) return;
  for (std::size_t i = 0; i < evaluation.size(); ++i) {
    const Points2d p = evaluation.call(i);
    if (oracle::segments(p[0], p[1], p[2], p[3]) == Contact::disjoint) continue;
    evaluation.fail({evaluation.input().scene == Scene::flight ? Kind::tunnel : Kind::ray_leak,
                     oracle::separation(p[0], p[1], p[2], p[3])});
  }
}

}  // namespace seamfuzz::fuzz
