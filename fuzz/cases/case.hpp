// A case: the points of one test, or of a scene and its parts.
#pragma once

#include <seamfuzz/values.hpp>

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "results/results.hpp"

namespace seamfuzz::fuzz {

using P = Point<double>;
using Ring = Points<double>;

// In a scene the query point, or the two ends of the shot, come first.
enum class Scene {
  none,      // a single test
  edge,      // two faces on an edge
  fan,       // faces closed round a vertex
  t_vertex,  // two faces along one edge of a third
  tiling,    // a grid of faces
  mesh,      // triangles to walk over
  corner,    // two walls that share an end
  room,      // a closed ring of walls
  walls,     // separate walls at nearly equal distance
  flight,    // a wall, then the positions of a bullet frame by frame
};

inline constexpr std::array<std::string_view, 10> scene_names{
    "", "edge", "fan", "t-vertex", "tiling", "mesh", "corner", "room", "walls", "flight"};

constexpr std::string_view name(Scene scene) {
  return scene_names[static_cast<std::size_t>(scene)];
}

constexpr std::optional<Scene> scene_named(std::string_view text) {
  for (std::size_t i = 0; i < scene_names.size(); ++i) {
    if (scene_names[i] == text) return static_cast<Scene>(i);
  }
  return std::nullopt;
}

// No generator or mutation makes a larger case, since code that takes quadratic time would seem to
// hang.
inline constexpr std::size_t max_generated_points = 512;
// The solver goes up to here, for a kernel that compares its input's size with such a number.
inline constexpr std::size_t max_case_points = 2100;

struct Case {
  std::vector<P> points;
  Scene scene = Scene::none;
  std::vector<Indices> parts{};
  std::optional<Place> place{};       // in a level
  std::optional<std::size_t> seam{};  // the number of that place, unless the case is a stored one

  P at(int index) const { return points[static_cast<std::size_t>(index)]; }

  std::vector<P> points_of(const Indices& part) const {
    std::vector<P> result;
    result.reserve(part.size());
    for (const int index : part) result.push_back(at(index));
    return result;
  }

  // Appends a point and gives its index.
  int add(P p) {
    points.push_back(p);
    return static_cast<int>(points.size()) - 1;
  }

  bool operator==(const Case&) const = default;
};

// Throws std::runtime_error if the scene is unknown or the points are not 2D.
Case case_of(const Example& example, std::string_view scene);

// The face on the other side of the edge from `from` to `to`, if there is one.
std::optional<std::size_t> face_across(const Case& input, int from, int to);

// Takes a point out. In a scene its neighbour in a part takes its place, which collapses an edge,
// and parts and points that nothing needs any more go too. The first `fixed` points stay.
void remove_point(Case& input, int index, int fixed);

}  // namespace seamfuzz::fuzz
