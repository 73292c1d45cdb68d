// point-in-polygon: is p inside the ring?
#include "fuzz/generators/faces.hpp"
#include "fuzz/generators/rings.hpp"
#include "fuzz/operations/containment.hpp"

namespace seamfuzz::fuzz {
namespace {

template <void (*draw_triangles)(Canvas&, Case&)>
void draw_bulged(Canvas& canvas, Case& out) {
  draw_triangles(canvas, out);
  bulge_rim(canvas, out);
}

class PointInPolygon final : public Containment {
 public:
  PointInPolygon() : Containment(SIZE_MAX) {}

  std::string_view name() const override { return "point-in-polygon"; }
  std::string_view summary() const override {
    return "p, then the ring: inside, outside or boundary";
  }

  std::span<const Layout> layouts() const override {
    static constexpr std::array<Layout, 5> all{{{Scene::none, 10, draw_ring_and_point},
                                                {Scene::edge, 3, draw_bulged<draw_edge>},
                                                {Scene::fan, 1, draw_bulged<draw_fan>},
                                                {Scene::t_vertex, 2, draw_t_vertex},
                                                {Scene::tiling, 1, draw_quad_grid}}};
    return all;
  }
};

}  // namespace

const Operation& point_in_polygon_operation() {
  static const PointInPolygon operation;
  return operation;
}

}  // namespace seamfuzz::fuzz
