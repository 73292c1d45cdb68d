// The rings of a pasted region, brought to the form of values/region.hpp.
#pragma once

#include <optional>

#include "input/pasted_points.hpp"

namespace seamfuzz::input {

struct PastedList {
  std::size_t first;  // of its points
  std::size_t size;
  std::optional<bool> is_hole;  // if the format says. The list is then one ring
};

// Keeps the first point, and makes closed rings of the lists. Holes come to wind against their
// outlines. Throws std::runtime_error for a list that is no ring.
void close_rings(PastedPoints& pasted, const std::vector<PastedList>& lists);

}  // namespace seamfuzz::input
