// Whether pasted numbers fall into x and y pairs in one way only.
#pragma once

#include <string_view>

#include "fuzz/input/tokens.hpp"

namespace seamfuzz::fuzz {

// Afterwards numbers 2i and 2i + 1 are the x and y of point i, and are in one group.
// Throws std::runtime_error, naming the place, if they cannot be paired or could be read another
// way.
void pair_numbers(std::string_view text, Tokens& tokens);

}  // namespace seamfuzz::fuzz
