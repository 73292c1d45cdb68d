// Files that cmake/embed.cmake builds into the program, by name.
#pragma once

#include <map>
#include <string_view>

namespace seamfuzz {

using EmbeddedFiles = std::map<std::string_view, std::string_view>;

}  // namespace seamfuzz
