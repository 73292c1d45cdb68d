#include "level/readers/features.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "level/readers/readers.hpp"
#include "oracle/depth.hpp"

namespace seamfuzz::level {
namespace {

constexpr const char* too_many = "there are more points than the limit of 50,000,000";

bool wraps_round_the_globe(const Map& map) {
  const auto is_on_globe = [](Point2d p) { return std::abs(p.x) <= 180 && std::abs(p.y) <= 90; };
  const auto jumps = [&](Id a, Id b) {
    return std::abs(map.vertices[a].x - map.vertices[b].x) > 350;
  };
  const auto has_jump = [&](const Face& face) {
    const std::span<const Id> ring = map.corners_of(face);
    return ring.size() > 4 && std::ranges::adjacent_find(ring, jumps) != ring.end();
  };
  return std::ranges::all_of(map.vertices, is_on_globe) && std::ranges::any_of(map.faces, has_jump);
}

}  // namespace

void Features::add_vertex(Point2d p, Point<float> single) {
  add_vertex(p);
  map_.singles.push_back(single);
}

std::string Features::end_line() {
  const auto end = static_cast<Id>(map_.vertices.size());
  if (end > max_level_corners) return too_many;
  if (end == start_ + 1) return "a line needs two points or more";
  for (Id i = std::exchange(start_, end) + 1; i < end; ++i)
    map_.walls.push_back({i - 1, i, owner()});
  return "";
}

std::string Features::end_ring(bool is_hole) {
  const auto end = static_cast<Id>(map_.vertices.size());
  if (end > max_level_corners) return too_many;
  if (end == start_) return "";
  if (map_.vertices[start_] != map_.vertices.back())
    return "the ring is not closed: its last point must repeat its first";
  if (end < start_ + 4) return "a ring needs four points or more, the last repeating the first";
  std::vector<Id> ring(end - start_ - 1);
  std::iota(ring.begin(), ring.end(), std::exchange(start_, end));
  map_.add_face(ring, owner(), is_hole);
  return "";
}

Level Features::finish(Id first) {
  if (map_.faces.empty() && map_.walls.empty())
    throw std::runtime_error("it has no polygon and no line");
  // These formats give a ring's direction no meaning, and neighbours must agree on one.
  map_.winding = usual_winding(map_);
  for (const Face& face : map_.faces) {
    if (oracle::winding(map_.ring_of(face)) ==
        (face.is_hole ? map_.winding : opposite(map_.winding))) {
      std::ranges::reverse(std::span(map_.corners).subspan(face.first, face.size));
    }
  }
  map_.wall_name = map_.face_name = [noun = noun_, titles = std::move(titles_), first](Id owner) {
    return noun + " " + std::to_string(owner + first) +
           (titles[owner].empty() ? "" : " (" + titles[owner] + ")");
  };
  Level level{format_, {}};
  if (wraps_round_the_globe(map_))
    level.remarks.emplace_back(
        "An edge jumps between longitudes -180 and 180. On a plane it crosses the whole map.");
  level.maps.push_back(std::move(map_));
  if (points_ > 0)
    level.remarks.push_back("Points have no edges, and are left out: " + std::to_string(points_) +
                            ".");
  return level;
}

}  // namespace seamfuzz::level
