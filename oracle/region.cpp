#include "oracle/region.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "oracle/depth.hpp"
#include "values/region.hpp"

namespace seamfuzz::oracle {
namespace {

using RegionRingList = std::vector<RegionRing<double>>;
using RingTouches = std::set<std::pair<Point2d, std::size_t>>;  // a point, and a ring through it

// False if two rings cross or share a stretch. Only edges whose extents in x overlap are compared.
bool find_touches(const RegionRingList& rings, RingTouches& touches) {
  struct Side {
    Point2d low;
    Point2d high;
    std::size_t ring;
  };
  std::vector<Side> sides;
  for (std::size_t r = 0; r < rings.size(); ++r) {
    for (std::size_t i = 0; i < rings[r].size(); ++i) {
      const auto [low, high] = std::minmax(rings[r][i], rings[r].after(i));
      sides.push_back({low, high, r});
    }
  }
  std::ranges::sort(sides, {}, [](const Side& side) { return side.low.x; });
  for (auto a = sides.begin(); a != sides.end(); ++a) {
    for (auto b = a + 1; b != sides.end() && b->low.x <= a->high.x; ++b) {
      if (a->ring == b->ring || std::max(a->low.y, a->high.y) < std::min(b->low.y, b->high.y) ||
          std::max(b->low.y, b->high.y) < std::min(a->low.y, a->high.y))
        continue;
      const Contact contact = segments(a->low, a->high, b->low, b->high);
      if (contact == Contact::disjoint) continue;
      if (contact != Contact::touch) return false;
      for (const Point2d end : {a->low, a->high, b->low, b->high}) {
        if (point_on_segment(end, a->low, a->high) != Location::outside &&
            point_on_segment(end, b->low, b->high) != Location::outside)
          touches.insert({{end, a->ring}, {end, b->ring}});
      }
    }
  }
  return true;
}

// Rings that cross at a corner must meet a second time, and so make a cycle too.
bool has_touching_cycle(std::size_t rings, const RingTouches& touches) {
  std::vector<std::size_t> group(rings);
  std::iota(group.begin(), group.end(), 0);
  const auto root = [&](std::size_t ring) {
    while (group[ring] != ring) ring = group[ring] = group[group[ring]];
    return ring;
  };
  std::map<Point2d, std::size_t> first_through;
  for (const auto& [point, ring] : touches) {
    const auto [first, is_new] = first_through.emplace(point, ring);
    if (is_new) continue;
    if (root(first->second) == root(ring)) return true;
    group[root(ring)] = root(first->second);
  }
  return false;
}

bool are_nested_as_declared(const RegionRingList& rings) {
  std::size_t outline = 0;
  std::size_t outline_depth = 0;
  for (std::size_t r = 0; r < rings.size(); ++r) {
    std::size_t depth = 0;
    for (std::size_t other = 0; other < rings.size(); ++other)
      depth += other != r && encloses(rings[other], rings[r]) ? 1 : 0;
    if (rings[r].is_hole ? depth != outline_depth + 1 || !encloses(rings[outline], rings[r])
                         : depth % 2 != 0)
      return false;
    if (rings[r].is_hole) continue;
    outline = r;
    outline_depth = depth;
  }
  return true;
}

}  // namespace

std::vector<RegionRing<double>> rings_of(Points2d call) {
  RegionRingList rings;
  Turn of_outlines = Turn::collinear;
  for (const auto [first, size] : closed_rings(call, 1)) {
    const Points2d ring(call.data() + first, size);
    const Turn turn = winding(ring);
    if (rings.empty()) of_outlines = turn;
    rings.push_back({ring, turn != of_outlines});
  }
  return rings;
}

bool encloses(Points2d outer, Points2d inner) {
  const Location first = point_in_polygon(inner[0], outer);
  return (first == Location::boundary ? point_in_polygon(inner[1], outer) : first) ==
         Location::inside;
}

double distance_to_region(Points2d call) {
  double least = std::numeric_limits<double>::max();
  for (const auto [first, size] : closed_rings(call, 1))
    least = std::min(least, distance_to_ring(call[0], {call.data() + first, size}));
  return least;
}

bool is_valid_region(const RegionRingList& rings) {
  const auto is_sound = [](const RegionRing<double>& ring) {
    return std::adjacent_find(ring.begin(), ring.end()) == ring.end() &&
           ring[0] != ring[ring.size() - 1] && is_simple(ring);
  };
  RingTouches touches;
  return !rings.empty() && std::ranges::all_of(rings, is_sound) &&
         (rings.size() == 1 ||
          (find_touches(rings, touches) && !has_touching_cycle(rings.size(), touches) &&
           are_nested_as_declared(rings)));
}

}  // namespace seamfuzz::oracle
