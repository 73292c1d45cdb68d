// seamfuzz run box2d.cpp --ldflags -lbox2d
#include <box2d/box2d.h>
#include <seamfuzz/adapter.hpp>

namespace {

const b2Transform identity({0, 0}, b2Rot(0));

b2Vec2 vec(seamfuzz::Point<float> p) { return {p.x, p.y}; }

b2PolygonShape polygon(seamfuzz::Points<float> points) {
  std::vector<b2Vec2> vertices;
  for (const auto p : points) vertices.push_back(vec(p));
  b2PolygonShape shape;
  shape.Set(vertices.data(), static_cast<int>(vertices.size()));
  return shape;
}

}  // namespace

SEAMFUZZ_KERNEL(kernel, "box2d", float) {
  kernel.intercept([](auto from, auto to, auto a, auto b) -> std::optional<float> {
    b2EdgeShape wall;
    wall.SetTwoSided(vec(a), vec(b));
    b2RayCastOutput hit;
    if (!wall.RayCast(&hit, {vec(from), vec(to), 1}, identity, 0)) return std::nullopt;
    return hit.fraction;
  });

  kernel
      .point_in_polygon([](auto p, auto ring) { return polygon(ring).TestPoint(identity, vec(p)); })
      .convex_only()
      .max_vertices(b2_maxPolygonVertices);

  kernel
      .hull([](auto points) {
        const b2PolygonShape shape = polygon(points);
        std::vector<seamfuzz::Point<float>> corners;
        for (const b2Vec2* p = shape.m_vertices; p != shape.m_vertices + shape.m_count; ++p) {
          corners.push_back({p->x, p->y});
        }
        return corners;
      })
      .max_vertices(b2_maxPolygonVertices);
}
