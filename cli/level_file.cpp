#include "cli/level_file.hpp"

#include <filesystem>

#include "cli/files.hpp"
#include "cli/names.hpp"
#include "fuzz/input/encoding.hpp"
#include "fuzz/input/source.hpp"

namespace seamfuzz::cli {

LevelFile::LevelFile(const LevelChoice& given)
    : choice(given),
      path(given.file.value()),
      bytes(read_file(path, fuzz::max_level_bytes)),
      format(naming_file(path, [&] {
        return fuzz::level_format(std::filesystem::path(path).extension().string(), bytes);
      })) {
  if (!choice.maps.empty() && format != fuzz::LevelFormat::wad)
    throw std::runtime_error("--map is for a WAD, and " + path + " is none");
  if (choice.up && format != fuzz::LevelFormat::obj)
    throw std::runtime_error("--up is for an OBJ, and " + path + " is none");
  if (choice.up) require_known("axis", fuzz::lower_case(*choice.up), {"y", "z"});
}

std::shared_ptr<const fuzz::Level> LevelFile::read() {
  using enum fuzz::LevelFormat;
  fuzz::Level level = naming_file(path, [&] {
    if (format == colour_map)
      throw std::runtime_error("a colour map has no edges; `seamfuzz level` checks it");
    if (format == wad) return fuzz::read_wad(bytes, choice.maps);
    const std::string text = fuzz::decoded_text(std::move(bytes));
    if (format != obj) return format == geojson ? fuzz::read_geojson(text) : fuzz::read_wkt(text);
    if (!choice.up) return fuzz::read_obj(text, std::nullopt);
    return fuzz::read_obj(text, fuzz::lower_case(*choice.up) == "y" ? fuzz::Up::y : fuzz::Up::z);
  });
  if (format != wad) level.maps.front().name = std::filesystem::path(path).filename().string();
  return std::make_shared<const fuzz::Level>(std::move(level));
}

void require_level_for_its_flags(const LevelChoice& choice) {
  if (!choice.file && !choice.maps.empty()) throw std::runtime_error("--map needs a --level");
  if (!choice.file && choice.up) throw std::runtime_error("--up needs a --level");
}

}  // namespace seamfuzz::cli
