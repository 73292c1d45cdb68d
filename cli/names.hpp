#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace seamfuzz::cli {

// Throws std::runtime_error unless `name` is one of `known`. The message suggests the nearest, or
// lists them all if none is near. `what` is the sort of thing named: "kernel".
void require_known(std::string_view what, std::string_view name,
                   const std::vector<std::string>& known);

}  // namespace seamfuzz::cli
