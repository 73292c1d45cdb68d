// Measures a map, finds the faults in its data, and gives its lines for drawing.
#pragma once

#include <cmath>

#include "level/map.hpp"
#include "level/topology.hpp"

namespace seamfuzz::level {

struct Extent {
  double low = INFINITY;  // of all coordinates that are in use
  double high = -INFINITY;
  double min_edge = INFINITY;  // that is not zero, unless all are
  double max_edge = 0;         // rounded up, except in a solid
};

// With the vertices rounded to the type.
Extent extent_of(const Map& map, Type type);

// Of all the maps, both as they are and rounded to the type.
Extent extent_of(const Level& level, Type type);

struct SurveyRequest {
  std::size_t listed = 0;  // the most faults of each sort
  std::optional<double> crack_width{};
  std::optional<Type> rounded_to{};
};

MapSurvey survey(const Topology& topology, const SurveyRequest& request);

// A solid is seen from above and from the side. With more lines than `most`, it leaves out the
// edges inside a mesh, and then takes a coarser grid.
Outline outline_of(const Topology& topology, std::size_t most);

}  // namespace seamfuzz::level
