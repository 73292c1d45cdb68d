// The faces of a hull, or the pieces of a shape, as a function has returned them.
#pragma once

#include <vector>

#include "values/point_list.hpp"

namespace seamfuzz {

struct Parts {
  std::size_t size() const { return ends.size(); }
  PointSpan operator[](std::size_t i) const {
    const std::size_t first = i == 0 ? 0 : ends[i - 1];
    const std::size_t dimension = points.dimension();
    return {points.coordinates().subspan(first * dimension, (ends[i] - first) * dimension),
            ends[i] - first, dimension};
  }

  void clear(std::size_t dimension) {
    points.reset(dimension, 0);
    ends.clear();
  }
  // Requires whole points.
  void add(std::span<const double> coordinates) {
    const std::size_t before = points.coordinates().size();
    const std::size_t dimension = points.dimension();
    ends.push_back((before + coordinates.size()) / dimension);
    std::ranges::copy(coordinates, points.reset(dimension, ends.back()).subspan(before).begin());
  }

  PointList points;
  std::vector<std::size_t> ends;  // one past each part's last point
  bool are_surfaces = false;      // each part has three points for each of its triangles
};

}  // namespace seamfuzz
