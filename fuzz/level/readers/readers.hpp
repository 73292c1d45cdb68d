// The level formats. Each reader throws std::runtime_error, with the place in the file, for one
// that is cut short, inconsistent, or beyond a limit. docs/levels.md says what each takes.
#pragma once

#include <string_view>

#include "fuzz/level/map.hpp"

namespace seamfuzz::fuzz {

inline constexpr std::size_t max_level_bytes = std::size_t{1} << 30;
inline constexpr std::size_t max_geojson_bytes = std::size_t{256} << 20;
inline constexpr std::size_t max_level_corners = 50'000'000;  // and as many vertices and walls
inline constexpr int max_level_nesting = 64;
inline constexpr double max_level_coordinate = 1e30;

enum class Up { y, z };

// Only the maps of these names, or all of them if there is none.
Level read_wad(std::string_view bytes, std::span<const std::string> names);

// These take what decoded_text gives. Without `up` it is y, unless no face can be seen from there.
Level read_obj(std::string_view text, std::optional<Up> up);
Level read_geojson(std::string_view text);
Level read_wkt(std::string_view text);

enum class LevelFormat { wad, obj, geojson, wkt, colour_map };

// By the file's first bytes, or else its extension.
LevelFormat level_format(std::string_view extension, std::string_view bytes);

}  // namespace seamfuzz::fuzz
