// Has assimp read a mesh in a process of its own, since a malformed file may crash or hang it.
#pragma once

#include <filesystem>

#include "level/mesh.hpp"

namespace seamfuzz::app {

// `folder` is the file's. Throws std::runtime_error.
level::Mesh import_apart(std::string bytes, level::LevelFormat format,
                         const std::filesystem::path& folder);

}  // namespace seamfuzz::app
