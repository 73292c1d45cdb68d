// The level formats. Each reader throws std::runtime_error, with the place in the file, for one
// that is cut short, inconsistent, or beyond a limit. docs/levels.md says what each takes.
#pragma once

#include <string_view>

#include "level/map.hpp"

namespace seamfuzz::level {

inline constexpr std::size_t max_level_bytes = std::size_t{1} << 30;
inline constexpr std::size_t max_geojson_bytes = std::size_t{256} << 20;
inline constexpr std::size_t max_level_corners = 50'000'000;  // and as many vertices and walls
inline constexpr int max_level_nesting = 64;
inline constexpr double max_level_coordinate = 1e30;

struct Mesh;

// Only the maps of these names, or all of them if there is none.
Level read_wad(std::string_view bytes, std::span<const std::string> names);

// These take what decoded_text gives.
Mesh read_obj(std::string_view text);
Level read_geojson(std::string_view text);
Level read_wkt(std::string_view text);

enum class LevelFormat { wad, geojson, wkt, colour_map, obj, gltf, glb, fbx, stl, ply, off };

constexpr bool is_mesh(LevelFormat format) { return format >= LevelFormat::obj; }

// For the formats after OBJ. It uses assimp, which a malformed file may crash or hang, and looks
// for a glTF's buffers from the working folder.
Mesh import_mesh(std::string bytes, LevelFormat format);

// By the file's first bytes, or else its extension.
LevelFormat level_format(std::string_view extension, std::string_view bytes);

// Each side is a wall that has its owner, a sector, on its right. Adds a face for each closed loop,
// and gives the sectors that have sides left over.
std::vector<Id> trace_sectors(std::vector<Wall> sides, Map& map);

}  // namespace seamfuzz::level
