// Exact shots at a triangle under every convention. None declares any: a method's name has those
// that probing must find. With -DEVERY=N, only every Nth is offered.
#include <seamfuzz/adapter.hpp>
#include <seamfuzz/algorithms/meets.hpp>
#include <seamfuzz/algorithms/point_in_mesh.hpp>
#include <seamfuzz/algorithms/triangles.hpp>
#include <seamfuzz/kernels/adaptive.hpp>

#ifndef EVERY
#define EVERY 1
#endif

namespace {

using namespace seamfuzz;
using P = Point3<float>;
using Face = Triangle3<float>;

constexpr Adaptive<float> k;

struct Rules {
  std::string boundary;
  std::string culling;
  std::string ends;
  std::string coplanar;

  bool hits(const Shot3<float>& shot, const Face& face) const {
    if (!meets(k, shot, face)) return false;
    const auto with_step = [&](P pivot, P a, P b) {
      return k.sign_of([&]<class A>(const A& arithmetic) {
        return determinant(arithmetic, difference3d<A>(a, pivot), difference3d<A>(b, pivot),
                           shot.step<A>());
      });
    };
    const Sign facing = with_step(face[0], face[1], face[2]);
    if (facing == Sign::zero) return coplanar == "hit";
    const auto is_on_plane = [&](P p) {
      return orient3d(k, face[0], face[1], face[2], p) == Sign::zero;
    };
    if (culling == (facing == Sign::positive ? "back" : "front") ||
        (is_on_plane(shot.from) && ends != "both" && ends != "start") ||
        (!shot.is_ray && is_on_plane(shot.aim) && ends != "both" && ends != "end"))
      return false;
    for (std::size_t i = 0; i < 3 && boundary != "closed"; ++i) {
      const P a = face[i];
      const P b = face[(i + 1) % 3];
      Sign side = with_step(shot.from, a, b);
      // As if the shot were moved a little along x, less along y, and still less along z.
      for (std::size_t axis = 0; axis < 3 && side == Sign::zero && boundary == "half-open";
           ++axis) {
        side = k.sign_of([&]<class A>(const A& arithmetic) {
          return arithmetic.cross(seen_along(axis, difference3d<A>(a, b)),
                                  seen_along(axis, shot.step<A>()));
        });
      }
      if (side != facing) return false;
    }
    return true;
  }
};

}  // namespace

SEAMFUZZ_KERNEL(kernel, "exact-shots", float) {
  constexpr std::array boundaries{"closed", "open", "half-open"};
  constexpr std::array cullings{"none", "back", "front"};
  constexpr std::array ends{"both", "neither", "start", "end"};
  for (std::size_t i = 0; i < 72; i += EVERY) {
    const Rules rules{boundaries[i % 3], cullings[i / 3 % 3], ends[i / 9 % 4],
                      i < 36 ? "miss" : "hit"};
    const std::string name =
        rules.boundary + "_" + rules.culling + "_" + rules.ends + "_" + rules.coplanar;
    const auto test = [&](bool is_ray) {
      return [rules, is_ray](P from, P aim, P a, P b, P c) {
        return rules.hits({from, aim, is_ray}, {a, b, c});
      };
    };
    kernel.segment_triangle(test(false)).method(name);
    if (i / 9 % 4 < 2) kernel.ray_triangle(test(true)).method(name);
  }
  kernel.triangles([](P a, P b, P c, P d, P e, P f) {
          return six_edges(k, {a, b, c}, {d, e, f});
        })
      .method("closed");
  kernel.point_in_mesh([](P p, auto mesh) { return mesh_winding(k, p, mesh) != Location::outside; })
      .method("closed");
  kernel.point_in_mesh([](P p, auto mesh) { return mesh_winding(k, p, mesh) == Location::inside; })
      .method("open");
}
