// Which of a map's rings belong together.
#pragma once

#include <unordered_map>

#include "level/map.hpp"

namespace seamfuzz::level {

struct Polygons {
  explicit Polygons(const Map& map);

  std::unordered_map<Id, std::vector<Id>> faces_of;  // by owner
  std::vector<Id> outline_of;  // by face: itself, or for a hole the one round it, if there is any
};

}  // namespace seamfuzz::level
