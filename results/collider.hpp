// How well a cooked collider fits its model, as plain data.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "values/vectors.hpp"

namespace seamfuzz {

// A witness, and its depth.
struct Spot {
  Point3d at;
  double depth;
};

struct ColliderPiece {
  std::string name;
  std::size_t triangles = 0;
  bool is_over_limit = false;
  bool is_flat = false;
  std::optional<Spot> dent{};
  std::vector<Triangle3d> drawn{};  // its faces, or fewer that look like them

  bool is_convex() const { return !is_flat && !dent; }
};

struct ColliderSurvey {
  std::string model_file;
  std::string collider_file;
  std::vector<std::string> remarks{};
  std::size_t model_triangles = 0;
  double size = 0;         // the model's greatest extent on any axis
  double least_depth = 0;  // nothing shallower is a fault
  std::optional<std::size_t> max_faces{};
  std::vector<ColliderPiece> pieces{};
  // Each has the deepest first. The second is unknown for a model that is too open.
  std::vector<Spot> uncovered{};
  std::optional<std::vector<Spot>> overshoot{};
  std::vector<Triangle3d> model_drawn{};
  bool has_z_up = false;
};

}  // namespace seamfuzz
