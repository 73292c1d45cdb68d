// Functions with the signatures that engines have, each given by its name alone.
#include <seamfuzz/adapter.hpp>

#include <array>
#include <cmath>
#include <optional>
#include <vector>

#ifndef SIDEWAYS
#define SIDEWAYS 0
#endif

namespace godot_like {

struct Vector2 {
  Vector2() = default;
  Vector2(float p_x, float p_y) : x(p_x), y(p_y) {}
  Vector2 operator-(const Vector2& v) const { return {x - v.x, y - v.y}; }
  float cross(const Vector2& v) const { return x * v.y - y * v.x; }
  float x = 0;
  float y = 0;
};

struct Vector3 {
  Vector3() = default;
  Vector3(float p_x, float p_y, float p_z) : x(p_x), y(p_y), z(p_z) {}
  Vector3 operator-(const Vector3& v) const { return {x - v.x, y - v.y, z - v.z}; }
  float dot(const Vector3& v) const { return x * v.x + y * v.y + z * v.z; }
  Vector3 cross(const Vector3& v) const {
    return {y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x};
  }
  float x = 0;
  float y = 0;
  float z = 0;
};

// It has neither iterators nor a value_type.
template <class T>
class Vector {
 public:
  void push_back(T item) { items_.push_back(item); }
  int size() const { return static_cast<int>(items_.size()); }
  const T& operator[](int i) const { return items_[static_cast<std::size_t>(i)]; }

 private:
  std::vector<T> items_;
};

struct Geometry {
  static bool segment_intersects_segment(const Vector2& from, const Vector2& to, const Vector2& a,
                                         const Vector2& b, Vector2* result) {
    const Vector2 shot = to - from;
    const float whole = shot.cross(b - a);
    const float t = (a - from).cross(b - a) / whole;
    const float u = (a - from).cross(shot) / whole;
    if (!(t >= 0 && t <= 1 && u >= 0 && u <= 1)) return false;
    // Along the wall, so that only the shot can tell.
    const float slip = SIDEWAYS / std::hypot(b.x - a.x, b.y - a.y);
    const float v = SIDEWAYS == 0 ? u : std::fmin(u + slip, 1.0F);
    *result = {a.x + v * (b.x - a.x), a.y + v * (b.y - a.y)};
    return true;
  }

  static bool is_point_in_polygon(const Vector2& p, const Vector<Vector2>& polygon) {
    bool inside = false;
    for (int i = 0, j = polygon.size() - 1; i < polygon.size(); j = i++) {
      const Vector2 a = polygon[j];
      const Vector2 b = polygon[i];
      if ((a.y > p.y) != (b.y > p.y)) inside ^= ((b - a).cross(p - a) > 0) == (b.y > a.y);
    }
    return inside;
  }

  static bool is_point_in_polygons(const Vector2& p, const Vector<Vector<Vector<Vector2>>>& all) {
    for (int i = 0; i < all.size(); ++i) {
      bool inside = is_point_in_polygon(p, all[i][0]);
      for (int hole = 1; hole < all[i].size(); ++hole)
        inside &= !is_point_in_polygon(p, all[i][hole]);
      if (inside) return true;
    }
    return false;
  }

  static bool ray_intersects_triangle(const Vector3& from, const Vector3& way, const Vector3& a,
                                      const Vector3& b, const Vector3& c, Vector3* result) {
    const Vector3 normal = (b - a).cross(c - a);
    const float whole = -way.dot(normal);
    const Vector3 lever = (from - a).cross(way);
    const float t = (from - a).dot(normal) / whole;
    const float u = (c - a).dot(lever) / whole;
    const float v = -(b - a).dot(lever) / whole;
    if (!(t >= 0 && u >= 0 && v >= 0 && u + v <= 1)) return false;
    *result = {from.x + t * way.x + SIDEWAYS, from.y + t * way.y, from.z + t * way.z};
    return true;
  }
};

}  // namespace godot_like

namespace raylib_like {

struct Vector2 {
  float x, y;
};
struct Vector3 {
  float x, y, z;
};
struct Face {
  Vector3 a, b, c;
};

inline float side(Vector2 a, Vector2 b, Vector2 c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

inline bool check_collision_lines(Vector2 a, Vector2 b, Vector2 c, Vector2 d, Vector2& where) {
  const float t = side(c, d, a) / (side(c, d, a) - side(c, d, b));
  where = {a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)};
  return t >= 0 && t <= 1 && side(a, b, c) * side(a, b, d) <= 0;
}

inline bool check_collision_point_line(Vector2 p, Vector2 a, Vector2 b) noexcept {
  return side(a, b, p) == 0 && (p.x - a.x) * (p.x - b.x) <= 0 && (p.y - a.y) * (p.y - b.y) <= 0;
}

inline bool check_collision_point_poly(Vector2 p, const Vector2* points, int count) {
  bool inside = false;
  for (int i = 0, j = count - 1; i < count; j = i++) {
    if ((points[i].y > p.y) != (points[j].y > p.y))
      inside ^= (side(points[j], points[i], p) > 0) == (points[i].y > points[j].y);
  }
  return inside;
}

// For a convex mesh.
inline bool check_collision_point_mesh(Vector3 p, const Face* faces, std::size_t count) {
  const auto vector = [](Vector3 v) { return godot_like::Vector3(v.x, v.y, v.z); };
  for (const Face* face = faces; face != faces + count; ++face) {
    const godot_like::Vector3 a = vector(face->a);
    if ((vector(face->b) - a).cross(vector(face->c) - a).dot(vector(p) - a) > 0) return false;
  }
  return true;
}

inline double area(const std::vector<std::array<double, 2>>& ring) {
  double sum = 0;
  for (std::size_t i = 0, j = ring.size() - 1; i < ring.size(); j = i++)
    sum += (ring[j][0] - ring[i][0]) * (ring[j][1] + ring[i][1]);
  return sum / 2;
}

}  // namespace raylib_like

SEAMFUZZ_KERNEL(kernel, "godot-like", float) {
  using godot_like::Geometry;
  kernel.segments(Geometry::segment_intersects_segment);
  kernel.intercept(Geometry::segment_intersects_segment);
  kernel.point_in_polygon(Geometry::is_point_in_polygon);
  kernel.point_in_region(Geometry::is_point_in_polygons);
  kernel.ray_triangle(Geometry::ray_intersects_triangle);
}

SEAMFUZZ_KERNEL(kernel, "raylib-like", float) {
  kernel.orient(raylib_like::side);
  kernel.intercept(raylib_like::check_collision_lines);
  kernel.point_on_segment(raylib_like::check_collision_point_line);
  kernel.point_in_polygon(raylib_like::check_collision_point_poly);
  kernel.point_in_mesh(raylib_like::check_collision_point_mesh).convex_only();
  kernel.area(raylib_like::area);
}
