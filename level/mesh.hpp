// A mesh as its file has it, and the two ways to take it as a level.
#pragma once

#include "level/readers/coordinate.hpp"

namespace seamfuzz::level {

struct Mesh {
  struct Element {
    Id first;
    Id size;
    Id line = 0;  // in an OBJ
    bool is_face = true;
  };

  std::string format;
  std::vector<std::string> remarks{};
  // It numbers its vertices and faces through the file, from 1. Otherwise vertices are welded, and
  // each part numbers its faces from 0.
  bool is_numbered = false;
  std::vector<std::array<Coordinate, 3>> vertices{};
  std::vector<Id> indices{};
  std::vector<Element> elements{};
  std::vector<Id> part_starts{};  // how many faces come before each named part
  std::vector<std::string> part_names{};
};

enum class Up { y, z };

// Without `up` it is y, unless no face can be seen from there. Both throw std::runtime_error if
// nothing is left.
Level seen_from_above(const Mesh& mesh, std::optional<Up> up);
Level as_solid(const Mesh& mesh, std::optional<Up> up);

}  // namespace seamfuzz::level
