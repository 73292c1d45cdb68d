// Tells seamfuzz how to call your geometry. Give any of the functions, and delete the rest. One
// that has its own vector and container types can be given by its name.
#include <seamfuzz/adapter.hpp>

// Replace this with an #include of your own code.
struct Vec {
  float x, y;
};
inline float cross(Vec a, Vec b, Vec c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// The type may be float, double, int32_t, int64_t or seamfuzz::Q16.
SEAMFUZZ_KERNEL(kernel, "my-kernel", float) {
  kernel.range(1000);  // where it must work

  // Any number: its sign counts.
  kernel.orient(cross);

  // A bool, or a seamfuzz::Location.
  kernel
      .point_in_triangle([](Vec p, Vec a, Vec b, Vec c) {
        return cross(a, b, p) >= 0 && cross(b, c, p) >= 0 && cross(c, a, p) >= 0;
      })
      .counter_clockwise_only();

  // kernel.segments([](auto a, auto b, auto c, auto d) { ... });      a bool
  // kernel.intercept([](auto from, auto to, auto a, auto b) { ... }); an optional t, or point
  // kernel.point_on_segment([](auto p, auto a, auto b) { ... });      a bool
  // kernel.point_in_polygon([](auto p, auto ring) { ... });           a bool
  // kernel.point_in_region([](auto p, auto rings) { ... });           a bool
  // kernel.area([](auto ring) { ... });                               a signed number
  // kernel.hull([](auto points) { ... });                             a std::vector<Vec>
  // kernel.incircle([](auto a, auto b, auto c, auto d) { ... });      a signed number
  // kernel.orient3d([](auto a, auto b, auto c, auto d) { ... });      the same; points have z
  // kernel.insphere([](auto a, auto b, auto c, auto d, auto e) { ... });  the same
  // kernel.segment_triangle([](auto from, auto to, auto a, auto b, auto c) { ... });  a bool, or t
  // kernel.ray_triangle([](auto origin, auto way, auto a, auto b, auto c) { ... });   the same
  // kernel.triangles([](auto a, auto b, auto c, auto d, auto e, auto f) { ... });     a bool
  // kernel.point_in_mesh([](auto p, auto mesh) { ... });              a bool
  // kernel.hull3d([](auto points) { ... });                           faces of three indices
  // kernel.decomposition([](auto ring) { ... });                      convex pieces
  // kernel.decomposition3d([](auto mesh) { ... });                    likewise
}
