// point-in-triangle: is p in the triangle a b c?
#include "fuzz/generators/faces.hpp"
#include "fuzz/operations/containment.hpp"

namespace seamfuzz::fuzz {
namespace {

class PointInTriangle final : public Containment {
 public:
  PointInTriangle() : Containment(3) {}

  std::string_view name() const override { return "point-in-triangle"; }
  std::string_view summary() const override { return "p a b c: inside, outside or boundary"; }

  std::span<const Layout> layouts() const override {
    static constexpr std::array<Layout, 4> all{{{Scene::none, 5, draw_triangle_and_point},
                                                {Scene::edge, 2, draw_edge},
                                                {Scene::fan, 1, draw_fan},
                                                {Scene::t_vertex, 2, draw_t_vertex}}};
    return all;
  }
};

}  // namespace

const Operation& point_in_triangle_operation() {
  static const PointInTriangle operation;
  return operation;
}

}  // namespace seamfuzz::fuzz
