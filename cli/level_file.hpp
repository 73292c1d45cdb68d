// Reads the level that a command names. Errors are std::runtime_error, and name the file.
#pragma once

#include <memory>

#include "cli/commands.hpp"
#include "fuzz/level/readers/readers.hpp"

namespace seamfuzz::cli {

struct LevelFile {
  explicit LevelFile(const LevelChoice& given);

  // Not for a colour map, which has no edges.
  std::shared_ptr<const fuzz::Level> read();

  LevelChoice choice;
  std::string path;
  std::string bytes;  // until it is read
  fuzz::LevelFormat format;
};

// Runs `read`, and puts the file's name before the message of any error.
template <class Read>
auto naming_file(const std::string& path, Read read) {
  try {
    return read();
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(path + ": " + error.what());
  }
}

// Refuses --map and --up where there is no level.
void require_level_for_its_flags(const LevelChoice& choice);

}  // namespace seamfuzz::cli
