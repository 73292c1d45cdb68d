// Offers the library's algorithms on one kernel through the adapter.
#pragma once

#include <seamfuzz/adapter.hpp>
#include <seamfuzz/algorithms/area.hpp>
#include <seamfuzz/algorithms/hull.hpp>
#include <seamfuzz/algorithms/incircle.hpp>
#include <seamfuzz/algorithms/insphere.hpp>
#include <seamfuzz/algorithms/intercept.hpp>
#include <seamfuzz/algorithms/orient3d.hpp>
#include <seamfuzz/algorithms/point_in_mesh.hpp>
#include <seamfuzz/algorithms/point_in_polygon.hpp>
#include <seamfuzz/algorithms/point_in_region.hpp>
#include <seamfuzz/algorithms/point_in_triangle.hpp>
#include <seamfuzz/algorithms/point_on_segment.hpp>
#include <seamfuzz/algorithms/segments.hpp>
#include <seamfuzz/algorithms/shot_triangle.hpp>
#include <seamfuzz/algorithms/triangles.hpp>

#include "values/type.hpp"

namespace seamfuzz::fuzz {

// A kernel's number as one that the adapter takes.
template <class Number>
auto plain(const Number& number) {
  if constexpr (std::is_arithmetic_v<Number>) {
    return number;
  } else {
    return number.value();
  }
}

template <class Number>
auto plain(const std::optional<Number>& number) {
  return number ? std::optional(plain(*number)) : std::nullopt;
}

// cast(shot, face) as a segment's test and as a ray's.
template <class T, class Cast>
void declare_shots(Adapter<T> adapter, const char* method, bool coplanar_hits, Cast cast) {
  const auto test_of = [&](bool is_ray) {
    return [cast, is_ray](auto from, auto aim, auto a, auto b, auto c) {
      return plain(cast(Shot3<T>{from, aim, is_ray}, Triangle3<T>{a, b, c}));
    };
  };
  for (Declaration* shot :
       {&adapter.segment_triangle(test_of(false)), &adapter.ray_triangle(test_of(true))}) {
    shot->method(method)
        .boundary(Boundary::closed)
        .two_sided()
        .ends_count(true, true)
        .coplanar_hits(coplanar_hits);
  }
}

// The methods that need only signs.
template <Kernel K>
void declare_sign_methods(Adapter<typename K::Coordinate> adapter, K k) {
  adapter.orient([k](auto a, auto b, auto c) { return k.orient(a, b, c); })
      .left_is_positive()
      .ties_are_collinear();
  adapter.segments([k](auto a, auto b, auto c, auto d) { return four_turns(k, a, b, c, d); })
      .method("four-turns");
  adapter
      .point_in_triangle([k](auto p, auto a, auto b, auto c) { return three_turns(k, p, a, b, c); })
      .method("three-turns");
  adapter.point_in_polygon([k](auto p, auto ring) { return winding(k, p, ring); })
      .method("winding")
      .non_zero_fill();
  adapter.point_on_segment([k](auto p, auto a, auto b) { return one_turn(k, p, a, b); })
      .method("one-turn");
  adapter.point_in_region([k](auto p, auto rings) { return region_even_odd(k, p, rings); })
      .method("even-odd");
  adapter.hull([k](auto points) { return monotone_chain(k, points); })
      .method("monotone-chain")
      .counter_clockwise_hull()
      .drops_collinear()
      .first_once();
  if constexpr (PolynomialKernel<K>) {
    adapter.incircle([k](auto a, auto b, auto c, auto d) { return incircle(k, a, b, c, d); })
        .positive_for("inside");
    adapter.orient3d([k](auto a, auto b, auto c, auto d) { return orient3d(k, a, b, c, d); })
        .positive_for("above");
    adapter
        .insphere(
            [k](auto a, auto b, auto c, auto d, auto e) { return insphere(k, a, b, c, d, e); })
        .positive_for("inside");
    adapter
        .triangles([k](auto a, auto b, auto c, auto d, auto e, auto f) {
          return six_edges(k, {a, b, c}, {d, e, f});
        })
        .method("six-edges")
        .boundary(Boundary::closed);
    adapter.point_in_mesh([k](auto p, auto mesh) { return mesh_winding(k, p, mesh); })
        .method("winding")
        .non_zero_fill();
  }
}

// The methods that need values too, and are right whenever the kernel's numbers are.
template <NumberKernel K>
void declare_value_methods(Adapter<typename K::Coordinate> adapter, K k) {
  adapter
      .intercept([k](auto from, auto to, auto a, auto b) {
        return plain(swept_intercept(k, from, to, a, b));
      })
      .method("four-turns")
      .boundary(Boundary::closed);
  adapter.point_in_polygon([k](auto p, auto ring) { return ray_casting(k, p, ring); })
      .method("ray-casting")
      .boundary(Boundary::half_open)
      .even_odd_fill();
  adapter.point_in_region([k](auto p, auto rings) { return region_ray_casting(k, p, rings); })
      .method("ray-casting")
      .boundary(Boundary::half_open);
  adapter.area([k](auto ring) { return plain(shoelace(k, ring)); })
      .method("shoelace")
      .left_is_positive()
      .twice_the_area();
  declare_shots(adapter, "moller-trumbore", false,
                [k](const auto& shot, const auto& face) { return moller_trumbore(k, shot, face); });
  declare_shots(adapter, "volumes", false,
                [k](const auto& shot, const auto& face) { return volumes(k, shot, face); });
  declare_shots(adapter, "plucker", false,
                [k](const auto& shot, const auto& face) { return plucker(k, shot, face); });
  if constexpr (WideningKernel<K>) {
    declare_shots(adapter, "watertight", false,
                  [k](const auto& shot, const auto& face) { return watertight(k, shot, face); });
  }
  adapter
      .triangles([k](auto a, auto b, auto c, auto d, auto e, auto f) {
        return separating_axes(k, {a, b, c}, {d, e, f});
      })
      .method("separating-axes")
      .boundary(Boundary::closed)
      .no_degenerate_input();
}

// The methods that are wrong on some input even in exact arithmetic.
template <NumberKernel K>
void declare_flawed_methods(Adapter<typename K::Coordinate> adapter, K k) {
  adapter.segments([k](auto a, auto b, auto c, auto d) { return sign_product(k, a, b, c, d); })
      .method("sign-product")
      .boundary(Boundary::open)
      .flawed("it misses every contact, so shots pass through corners");
  adapter.segments([k](auto a, auto b, auto c, auto d) { return parametric(k, a, b, c, d); })
      .method("parametric")
      .boundary(Boundary::closed)
      .flawed("parallel segments never meet, even when they overlap");
  adapter
      .point_in_triangle([k](auto p, auto a, auto b, auto c) { return barycentric(k, p, a, b, c); })
      .method("barycentric")
      .boundary(Boundary::closed)
      .flawed("a flat triangle holds no point, not even its corners");
  adapter
      .intercept([k](auto from, auto to, auto a, auto b) {
        return plain(parametric_intercept(k, from, to, a, b));
      })
      .method("parametric")
      .boundary(Boundary::closed)
      .flawed("a shot along a wall never meets it");
  adapter
      .intercept(
          [k](auto from, auto to, auto a, auto b) { return plain(per_frame(k, from, to, a, b)); })
      .method("per-frame")
      .boundary(Boundary::closed)
      .flawed("a bullet jumps over any wall that it does not land on");
  adapter.point_in_mesh([k](auto p, auto mesh) { return ray_parity(k, p, mesh); })
      .method("ray-parity")
      .boundary(Boundary::half_open)
      .even_odd_fill()
      .flawed("a ray through an edge or a vertex counts every face there");
  if constexpr (FloatingKernel<K>) {
    adapter.point_in_mesh([k](auto p, auto mesh) { return solid_angle(k, p, mesh); })
        .method("solid-angle")
        .boundary(Boundary::closed)
        .non_zero_fill()
        .flawed("a point on the boundary may get either answer");
    adapter.point_in_polygon([k](auto p, auto ring) { return angle_sum(k, p, ring); })
        .method("angle-sum")
        .boundary(Boundary::closed)
        .non_zero_fill()
        .flawed("a point on the boundary may get either answer");
    adapter.point_in_polygon([k](auto p, auto ring) { return half_plane(k, p, ring); })
        .method("half-plane")
        .boundary(Boundary::closed)
        .even_odd_fill()
        .convex_only()
        .clockwise_only()
        .flawed("it holds for convex rings only, and is fuzzed on those");
    adapter.point_in_polygon([k](auto p, auto ring) { return colour_map(k, p, ring); })
        .method("colour-map")
        .boundary(Boundary::half_open)
        .even_odd_fill()
        .flawed("it answers for the centre of the point's pixel");
  }
}

// Every method that the kernel can carry, but for those of colliders.hpp.
template <Kernel K>
Adapter<typename K::Coordinate> declare_all(Registry& registry, const std::string& name, K k) {
  const auto adapter = registry.add<typename K::Coordinate>(name);
  declare_sign_methods(adapter, k);
  if constexpr (NumberKernel<K>) {
    declare_value_methods(adapter, k);
    declare_flawed_methods(adapter, k);
  }
  return adapter;
}

// In exact.cpp, which keeps Boost and its many branches out of the coverage that guides libFuzzer.
void declare_exact(Registry& registry, const std::string& name, Type type, double epsilon);

// In adaptive.cpp.
void declare_adaptive(Registry& registry, const std::string& name, Type type, double epsilon);

// In games.cpp.
void declare_doom(Registry& registry, const std::string& name, Type type, double epsilon);
void declare_mario64(Registry& registry, const std::string& name, Type type, double epsilon);

}  // namespace seamfuzz::fuzz
