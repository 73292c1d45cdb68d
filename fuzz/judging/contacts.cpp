#include "fuzz/judging/contacts.hpp"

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
double distance_to_one_line(Ring p) {
  const auto onto = [](P a, P b, P c, P d) {
    return std::max(oracle::height(a, b, c), oracle::height(a, b, d));
  };
  return std::min(onto(p[0], p[1], p[2], p[3]), onto(p[2], p[3], p[0], p[1]));
}

bool plainly_separates(P a, P b, P p, P q) {
  const Turn side = oracle::clear_turn(a, b, p);
  return side != Turn::collinear && oracle::clear_turn(a, b, q) == opposite(side);
}

// Whether the shot plainly passes between the far ends of the walls a-v and v-b, from plainly in
// front of both to plainly behind both.
bool pierces(P from, P to, P a, P v, P b) {
  return plainly_separates(from, to, a, b) && plainly_separates(a, v, from, to) &&
         plainly_separates(v, b, from, to) &&
         oracle::clear_turn(a, v, from) == oracle::clear_turn(v, b, from);
}

// Whether the shot starts plainly inside the room and ends plainly outside it.
bool leaves_room(const Case& input) {
  std::vector<P> room;
  room.reserve(input.parts.size());
  for (const Indices& wall : input.parts) room.push_back(input.at(wall[0]));
  const P from = input.points[0];
  const P to = input.points[1];
  const double margin = 0x1p-12 * oracle::distance_to_segment(from, to, to);
  return oracle::point_in_polygon(from, room) == Location::inside &&
         oracle::point_in_polygon(to, room) == Location::outside &&
         oracle::distance_to_ring(from, room) > margin &&
         oracle::distance_to_ring(to, room) > margin;
}

// Whether a flight goes from plainly in front of its wall to plainly behind it, and each frame that
// meets the wall plainly passes between its ends.
bool crosses_wall(const Trial& trial) {
  const Ring points = trial.input().points;
  for (std::size_t i = 0; i < trial.size(); ++i) {
    const Ring p = trial.call(i);
    if (oracle::segments(p[0], p[1], p[2], p[3]) != Contact::disjoint &&
        !plainly_separates(p[0], p[1], p[2], p[3])) {
      return false;
    }
  }
  return plainly_separates(points[2], points[3], points[0], points[1]);
}

bool plainly_gets_through(const Trial& trial) {
  const Case& input = trial.input();
  switch (input.scene) {
    case Scene::corner:
      return pierces(input.points[0], input.points[1], trial.call(0)[2], trial.call(0)[3],
                     trial.call(1)[3]);
    case Scene::room: return leaves_room(input);
    case Scene::flight: return crosses_wall(trial);
    default: return false;
  }
}

// Whether the walls form one chain, in their given order and directions.
bool is_chain(const std::vector<Indices>& walls) {
  return std::ranges::adjacent_find(
             walls, [](const Indices& a, const Indices& b) { return a[1] != b[0]; }) == walls.end();
}

}  // namespace

std::optional<Failure> contact_fault(Ring p, Contact exact, int got, bool yes_or_no,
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
  const Ring p = input.points;
  return p.size() == 4 && !(function.domain.no_degenerate && (p[0] == p[1] || p[2] == p[3]));
}

bool admits_walls(const Case& input) {
  const std::vector<Indices>& walls = input.parts;
  const auto is_wall = [&](const Indices& wall) {
    return wall.size() == 2 && wall[0] >= 2 && wall[1] >= 2 &&
           input.at(wall[0]) != input.at(wall[1]);
  };
  if (walls.size() < 2 || !std::ranges::all_of(walls, is_wall) ||
      input.points[0] == input.points[1]) {
    return false;
  }
  if (input.scene == Scene::corner) return walls.size() == 2 && is_chain(walls);
  if (input.scene == Scene::room) {
    return walls.size() >= 3 && is_chain(walls) && walls.back()[1] == walls.front()[0];
  }
  return input.scene == Scene::walls;
}

void ask_each_wall(const Case& input, Calls& calls) {
  for (const Indices& wall : input.parts) calls.add(input, {0, 1}, wall);
}

bool is_typical_contact(const Trial& trial) {
  if (trial.conventions().boundary != Boundary::half_open) return true;
  const auto is_hit = [&](std::size_t i) { return trial.answer(i).code != 0; };
  if (trial.input().scene == Scene::corner) return !is_hit(0) || !is_hit(1);
  const Ring p = trial.call(0);
  const auto is_on_wall = [&](P end) {
    return oracle::segments(end, end, p[2], p[3]) != Contact::disjoint;
  };
  if (is_on_wall(p[0]) == is_on_wall(p[1])) return true;
  std::size_t backwards = 0;
  while (trial.indices(backwards)[0] != 1) ++backwards;
  return is_hit(0) != is_hit(backwards);
}

void judge_leak(Trial& trial) {
  for (std::size_t i = 0; i < trial.size(); ++i) {
    if (trial.answer(i).code != 0) return;
  }
  if (!plainly_gets_through(trial)) return;
  for (std::size_t i = 0; i < trial.size(); ++i) {
    const Ring p = trial.call(i);
    if (oracle::segments(p[0], p[1], p[2], p[3]) == Contact::disjoint) continue;
    trial.fail({trial.input().scene == Scene::flight ? Kind::tunnel : Kind::ray_leak,
                oracle::separation(p[0], p[1], p[2], p[3])});
  }
}

}  // namespace seamfuzz::fuzz
