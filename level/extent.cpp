#include "level/survey.hpp"

#include <algorithm>
#include <utility>

#include "oracle/depth.hpp"

namespace seamfuzz::level {

Extent extent_of(const Map& map, Type type) {
  Extent extent;
  const auto measure = [&](Id from, Id to) {
    const Point3d a = map.rounded3d(from, type);
    const Point3d b = map.rounded3d(to, type);
    for (const auto k : std::span(axes3d).first(map.is_solid ? 3 : 2)) {
      extent.low = std::min({extent.low, a.*k, b.*k});
      extent.high = std::max({extent.high, a.*k, b.*k});
    }
    const double rough =
        map.is_solid ? careful_length(b - a) : careful_length(from_space<Point2d>(b - a));
    if (rough > 0) extent.min_edge = std::min(extent.min_edge, rough);
    if (rough > extent.max_edge * (1 - 0x1p-50)) {
      extent.max_edge = std::max(
          extent.max_edge,
          map.is_solid ? rough : oracle::distance_to_segment({a.x, a.y}, {b.x, b.y}, {b.x, b.y}));
    }
  };
  for (const Wall& wall : map.walls) measure(wall.from, wall.to);
  for (const Face& face : map.faces) {
    Id previous = map.corners_of(face).back();
    for (const Id vertex : map.corners_of(face)) measure(std::exchange(previous, vertex), vertex);
  }
  extent.min_edge = std::min(extent.min_edge, extent.max_edge);
  return extent;
}

Extent extent_of(const Level& level, Type type) {
  Extent whole;
  for (const Map& map : level.maps) {
    for (const Type held : {Type::f64, type}) {
      const Extent part = extent_of(map, held);
      whole = {std::min(whole.low, part.low), std::max(whole.high, part.high),
               std::min(whole.min_edge, part.min_edge), std::max(whole.max_edge, part.max_edge)};
      if (type == Type::f64) break;
    }
  }
  return whole;
}

}  // namespace seamfuzz::level
