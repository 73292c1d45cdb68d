#include <seamfuzz/algorithms/exact_area.hpp>
#include <seamfuzz/algorithms/ray_cast.hpp>
#include <seamfuzz/algorithms/ray_cast3d.hpp>
#include <seamfuzz/kernels/adaptive.hpp>

#include "fuzz/builtin/colliders.hpp"
#include "fuzz/builtin/declare.hpp"
#include "fuzz/functions/native.hpp"

namespace seamfuzz::fuzz {

void declare_adaptive(Registry& registry, const std::string& name, Type type, double /*epsilon*/) {
  with_native(type, [&]<class T>(T) {
    Adapter<T> adapter = registry.add<T>(name);
    declare_sign_methods(adapter, Adaptive<T>{});
    adapter.intercept(ray_cast<T>).method("ray-cast").boundary(Boundary::closed);
    declare_shots(adapter, "ray-cast", true,
                  [](const auto& shot, const auto& face) { return ray_cast3d(shot, face); });
    adapter.point_in_polygon([](auto p, auto ring) { return even_odd(Adaptive<T>{}, p, ring); })
        .method("even-odd")
        .even_odd_fill();
    adapter.area([](auto ring) { return static_cast<int>(Adaptive<T>{}.area_sign(ring)); })
        .method("shoelace")
        .left_is_positive()
        .sign_only();
    adapter.area(exact_twice_area<T>).method("exact").left_is_positive().twice_the_area();
    declare_colliders(adapter, Adaptive<T>{});
    adapter.hull3d([](auto points) { return quickhull(Adaptive<T>{}, points, 255); })
        .method("quickhull-255")
        .max_faces(255);
  });
}

}  // namespace seamfuzz::fuzz
