#include "level/cover.hpp"

#include <algorithm>
#include <map>

#include "oracle/depth.hpp"

namespace seamfuzz::level {
namespace {

// A larger face is asked about one point of each other face. Any that is partly inside it crosses
// its rim.
constexpr Id small_face = 64;

// A point beside the side, just within its face.
Point2d just_inside(const Topology& topology, const Line& side) {
  const Point2d a = topology.map.vertices[side.from];
  const Point2d edge = topology.map.vertices[side.to] - a;
  return a + edge * 0.4375 +
         Point2d{-edge.y, edge.x} * (static_cast<int>(topology.inside(side)) * 0x1p-20);
}

}  // namespace

// Strictly, and outside its holes, which follow it.
bool Cover::contains(Id face, Point2d p) const {
  if (map_.faces[face].is_hole ||
      oracle::point_in_polygon(p, map_.ring_of(map_.faces[face])) != Location::inside)
    return false;
  for (Id hole = face + 1; hole < map_.faces.size() && map_.faces[hole].is_hole; ++hole) {
    if (oracle::point_in_polygon(p, map_.ring_of(map_.faces[hole])) != Location::outside)
      return false;
  }
  return true;
}

// By the plane of the face's widest triangle at its first corner, to a ten-thousandth of its size.
bool Cover::is_level_with(Id face, Point2d p, double height) const {
  if (!map_.is_mesh()) return true;
  const std::span<const Id> ring = map_.corners_of(map_.faces[face]);
  const auto from_first = [&](Id vertex) { return map_.vertices[vertex] - map_.vertices[ring[0]]; };
  const auto rise = [&](Id vertex) { return map_.height(vertex) - map_.height(ring[0]); };

  const Point2d q = p - map_.vertices[ring[0]];
  double widest = 0;
  double there = 0;
  for (std::size_t i = 2; i < ring.size(); ++i) {
    const Point2d a = from_first(ring[i - 1]);
    const Point2d b = from_first(ring[i]);
    if (std::abs(cross(a, b)) <= widest) continue;
    widest = std::abs(cross(a, b));
    there = (cross(q, b) * rise(ring[i - 1]) + cross(a, q) * rise(ring[i])) / cross(a, b);
  }
  return std::abs(map_.height(ring[0]) + there - height) <= 1e-4 * std::sqrt(widest);
}

std::vector<Overlap> Cover::overlaps(const std::vector<bool>& accounted_for) {
  std::map<std::pair<Id, Id>, Overlap> widest;
  const auto test = [&](const Line& side, Point2d p, double height, bool is_first) {
    const Id face = topology_.face_of[side.corner];
    for (const Id other : index_.near(p, p, 0)) {
      if (other == face || !is_usual(other) || (accounted_for[other] && accounted_for[face]) ||
          (map_.faces[other].size > small_face && !is_first))
        continue;
      if (!contains(other, p) || !is_level_with(other, p, height)) continue;
      if (p != map_.vertices[side.from] && !contains(face, p)) continue;
      const Overlap found{face, other, p,
                          oracle::distance_to_ring(p, map_.ring_of(map_.faces[other]))};
      Overlap& known = widest.try_emplace(std::minmax(face, other), found).first->second;
      if (found.width > known.width) known = found;
    }
  };
  std::vector<bool> is_tested(map_.faces.size());
  for (Id corner = 0; corner < map_.corners.size(); ++corner) {
    const Id face = topology_.face_of[corner];
    const Id twin = topology_.twin[corner];
    const Line side = topology_.side(corner);
    // Of two faces on an edge, one lies over the other if both run the same way along it.
    const bool is_doubled = twin != no_id && topology_.vertex_at(twin) == side.from &&
                            is_usual(topology_.face_of[twin]);
    if (!is_usual(face) || side.from == side.to || (twin != no_id && !is_doubled)) continue;
    const bool is_first = !is_tested[face];
    is_tested[face] = true;
    if (!is_doubled) test(side, map_.vertices[side.from], map_.height(side.from), is_first);
    test(side, just_inside(topology_, side),
         0.5625 * map_.height(side.from) + 0.4375 * map_.height(side.to), is_first);
  }
  std::vector<Overlap> all;
  all.reserve(widest.size());
  for (const auto& item : widest) all.push_back(item.second);
  return all;
}

bool Cover::is_underside(Id face) {
  const Face& own = map_.faces[face];
  Point2d middle{};
  double height = 0;
  for (Id corner = own.first; corner < own.first + own.size; ++corner) {
    // Its corners are in the wrong order if it runs the same way as a neighbour.
    const Id twin = topology_.twin[corner];
    if (twin != no_id && topology_.vertex_at(twin) == topology_.vertex_at(corner)) return false;
    middle = middle + map_.vertices[map_.corners[corner]] * (1.0 / own.size);
    height += map_.height(map_.corners[corner]) / own.size;
  }
  bool has_floor = false;
  for (const Id other : index_.near(middle, middle, 0)) {
    if (!is_usual(other) ||
        oracle::point_in_polygon(middle, map_.ring_of(map_.faces[other])) == Location::outside)
      continue;
    if (is_level_with(other, middle, height)) return false;
    has_floor = true;
  }
  return has_floor;
}

}  // namespace seamfuzz::level
