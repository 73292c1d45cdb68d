// Private to the oracle.
#pragma once

#include "oracle/gaps.hpp"
#include "oracle/passage.hpp"

namespace seamfuzz::oracle {

// Which of some places are the shot's start, its end or its direction, and the corners.
using Roles = std::array<std::size_t, 5>;

Passage passage_of(const Places& places, Roles roles, bool is_ray);

}  // namespace seamfuzz::oracle
