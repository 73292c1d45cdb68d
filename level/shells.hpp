// The pieces of a solid whose faces are joined edge to edge, two on each edge.
#pragma once

#include "level/topology.hpp"

namespace seamfuzz::level {

struct Shell {
  std::vector<Id> faces;
  std::vector<Id> flipped;  // those that wind against most of the others
  bool is_closed = true;
};

std::vector<Shell> shells_of(const Topology& topology);

}  // namespace seamfuzz::level
