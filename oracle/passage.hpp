// How a shot passes a triangle in space. Depths are rounded up, as in depth.hpp.
#pragma once

#include <array>

#include "oracle/typed.hpp"

namespace seamfuzz::oracle {

// The shot's start, its end or its direction, and the triangle's corners.
struct FaceShot {
  std::array<Point3d, 5> points;
  bool is_ray = false;
};

struct Passage {
  bool meets = false;
  bool is_degenerate = false;  // the triangle is flat, or the shot has no length
  int facing = 0;  // -1 if it runs from the triangle's front to its back, and 0 if it is parallel
  // Where it meets the triangle, unless it is parallel.
  bool at_edge = false;
  bool at_start = false;
  bool at_end = false;
  // `facing` if it crosses the triangle once it is moved by (ε, ε², ε³), and otherwise 0.
  int crossing = 0;

  bool is_touch() const { return meets && (facing == 0 || at_edge || at_start || at_end); }
};

Passage passage(const FaceShot& shot);
Passage passage(const Typed& points, bool is_ray);

// The t at which it first meets the triangle, to the nearest double. Requires that it does.
double first_hit(const FaceShot& shot);
double first_hit(const Typed& points, bool is_ray);

// The least distance from the shot to an edge, or from an end to the triangle. For a shot that
// misses, that is its distance from the triangle.
double passage_depth(const FaceShot& shot);

double distance_to_triangle(Point3d p, const Triangle3d& face);

// How far the point at t is from the triangle.
double hit_error(const FaceShot& shot, double t);
// How far a point is from the triangle or from the shot, whichever is further.
double hit_error(const FaceShot& shot, Point3d hit);

}  // namespace seamfuzz::oracle
