// A map of a user's level, seen from above, whatever format it came in.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "fuzz/cases/case.hpp"

namespace seamfuzz::fuzz {

using Id = std::uint32_t;
inline constexpr Id no_id = UINT32_MAX;

// An owner is the number of a linedef, a face or a feature in the file.
struct Wall {
  Id from;
  Id to;
  Id owner;
};

// A ring of the map's corners.
struct Face {
  Id first;
  Id size;
  Id owner;
  bool is_hole = false;
};

struct Map {
  std::string name;
  std::vector<P> vertices;            // as the file has them, unused ones too
  std::vector<Point<float>> singles;  // the same rounded straight from text, if they were text
  std::vector<double> heights;        // of a mesh, whose floors may lie over each other
  std::vector<Wall> walls;
  std::vector<Id> corners;  // each one's vertex
  std::vector<Face> faces;
  Turn winding = Turn::left;  // of most faces

  std::function<std::string(Id owner)> wall_name;
  std::function<std::string(Id owner)> face_name;
  std::optional<Id> first_vertex_number;  // if the file numbers its vertices
  std::uint64_t upright_faces = 0;
  bool faces_follow_walls = false;  // they were traced along them, so the walls are the data
  double grid = 0;                  // the step that the format rounds all coordinates to, if any

  bool is_mesh() const { return !heights.empty(); }
  double height(Id vertex) const { return is_mesh() ? heights[vertex] : 0; }
  std::span<const Id> corners_of(const Face& face) const {
    return {corners.data() + face.first, face.size};
  }
  std::vector<P> ring_of(const Face& face) const;

  void add_face(std::span<const Id> ring, Id owner, bool is_hole = false);

  // The vertex as code that holds it in this type has it. Beyond the type, its nearest value.
  P rounded(Id vertex, Type type) const;
};

struct Level {
  std::string format;
  std::vector<Map> maps;
  std::vector<std::string> remarks{};
};

// The winding of most faces that are no holes, or the map's own on a tie.
Turn usual_winding(const Map& map);

// The map with triangles alone: a mesh's other faces are cut into fans where that covers them.
Map triangles_of(const Map& map);

}  // namespace seamfuzz::fuzz
