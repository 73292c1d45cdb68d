// assimp reads the text forms of STL, PLY and OFF as best it can: it takes a missing number for
// zero, and stops where the counts or the file do. So their shape is checked first.
#pragma once

#include "level/readers/readers.hpp"

namespace seamfuzz::level {

// Takes what decoded_text gives. Throws std::runtime_error with the place and the cause.
void require_whole_mesh(std::string_view text, LevelFormat format);

}  // namespace seamfuzz::level
