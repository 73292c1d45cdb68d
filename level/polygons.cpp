#include "level/polygons.hpp"

#include <algorithm>

#include "oracle/depth.hpp"

namespace seamfuzz::level {
namespace {

// The smallest of those faces that is round the hole.
Id outline_round(const Map& map, const Face& hole, const std::vector<Id>& faces) {
  Id best = no_id;
  double least = INFINITY;
  for (const Id face : faces) {
    if (map.faces[face].is_hole) continue;
    const std::vector<Point2d> ring = map.ring_of(map.faces[face]);
    const double area = std::abs(oracle::area(ring));
    const auto is_within = [&](Id vertex) {
      return oracle::point_in_polygon(map.vertices[vertex], ring) != Location::outside;
    };
    if (area >= least || !std::ranges::all_of(map.corners_of(hole).first(3), is_within)) continue;
    best = face;
    least = area;
  }
  return best;
}

}  // namespace

Polygons::Polygons(const Map& map) : outline_of(map.faces.size()) {
  for (Id face = 0; face < map.faces.size(); ++face)
    faces_of[map.faces[face].owner].push_back(face);
  Id latest = no_id;
  for (Id face = 0; face < map.faces.size(); ++face) {
    const Face& ring = map.faces[face];
    if (!ring.is_hole) latest = face;
    // Traced rings come in any order. In a file, a hole follows its outline.
    outline_of[face] = ring.is_hole && map.faces_follow_walls
                           ? outline_round(map, ring, faces_of.at(ring.owner))
                           : latest;
  }
}

}  // namespace seamfuzz::level
