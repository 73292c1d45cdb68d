// A case: the points of one test, or of a scene and its parts.
#pragma once

#include <seamfuzz/values.hpp>

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "results/results.hpp"
#include "values/point_list.hpp"

namespace seamfuzz::fuzz {

// In a scene the query point, or the two ends of the shot, come first.
enum class Scene {
  none,           // a single test
  edge,           // two faces on an edge
  fan,            // faces closed round a vertex
  t_vertex,       // two faces along one edge of a third
  tiling,         // a grid of faces
  mesh,           // triangles to walk over, or in space a closed surface
  corner,         // two walls that share an end
  room,           // a closed ring of walls
  walls,          // separate walls at nearly equal distance
  flight,         // a wall, then the positions of a bullet frame by frame
  filled_hole,    // a region with a hole, and its neighbour that fills the hole
  touching_hole,  // the same, where the hole touches its outline
};

inline constexpr std::array<std::string_view, 12> scene_names{
    "",       "edge", "fan",   "t-vertex", "tiling",      "mesh",
    "corner", "room", "walls", "flight",   "filled-hole", "touching-hole"};

constexpr std::string_view name(Scene scene) {
  return scene_names[static_cast<std::size_t>(scene)];
}
inline constexpr auto scene_named = enum_named<Scene, scene_names.size()>;

// No generator or mutation makes a larger case, since code that takes quadratic time would seem to
// hang. Only a cloud in space may be larger.
inline constexpr std::size_t max_generated_points = 512;
// The solver goes up to here, for a kernel that compares its input's size with such a number.
inline constexpr std::size_t max_case_points = 2100;
// A level's mesh is given whole to a hull or a decomposition. A batch has room for this many.
inline constexpr std::size_t max_collider_points = 60'000;

struct Case {
  PointList points;
  Scene scene = Scene::none;
  std::vector<Indices> parts{};
  std::optional<Place> place{};       // in a level
  std::optional<std::size_t> seam{};  // the number of that place, unless the case is a stored one

  // These are for a case in the plane.
  std::vector<Point2d>& xy() { return points.xy(); }
  const std::vector<Point2d>& xy() const { return points.xy(); }
  Point2d at(int index) const { return xy()[static_cast<std::size_t>(index)]; }

  std::vector<Point2d> points_of(const Indices& part) const {
    std::vector<Point2d> result;
    result.reserve(part.size());
    for (const int index : part) result.push_back(at(index));
    return result;
  }

  // Appends a point and gives its index.
  int add(Point2d p) {
    xy().push_back(p);
    return static_cast<int>(points.size()) - 1;
  }

  // These are for a case in space.
  std::vector<Point3d>& xyz() { return points.xyz(); }
  const std::vector<Point3d>& xyz() const { return points.xyz(); }
  Triangle3d face(const Indices& part) const {
    const auto corner = [&](std::size_t i) { return xyz()[static_cast<std::size_t>(part[i])]; };
    return {corner(0), corner(1), corner(2)};
  }
  int add(Point3d p) {
    xyz().push_back(p);
    return static_cast<int>(points.size()) - 1;
  }

  bool operator==(const Case&) const = default;
};

// Throws std::runtime_error if the scene is unknown or the points are neither all 2D nor all 3D.
Case case_of(const Example& example, std::string_view scene);

// These require two cases of one size. The first does not round to any space.
Case between(const Case& from, const Case& to, double t);
double greatest_change(const Case& from, const Case& to);

// The face on the other side of the edge from `from` to `to`, if there is one.
std::optional<std::size_t> face_across(const Case& input, int from, int to);

// Takes a point out. In a scene its neighbour in a part takes its place, which collapses an edge,
// and parts and points that nothing needs any more go too. The first `fixed` points stay.
void remove_point(Case& input, int index, int fixed);

}  // namespace seamfuzz::fuzz
