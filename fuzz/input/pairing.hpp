// Whether pasted numbers fall into x and y pairs in one way only.
#pragma once

#include <string_view>

#include "fuzz/input/tokens.hpp"

namespace seamfuzz::fuzz {

// Afterwards numbers 2i and 2i + 1 are the x and y of point i, and are in one group.
// Throws std::runtime_error, naming the place, if they cannot be paired or could be read another
// way.
// Two lines of four numbers can only be segments, and only if `are_segments`.
void pair_numbers(std::string_view text, Tokens& tokens, bool are_segments);

}  // namespace seamfuzz::fuzz
