// Offers the library's algorithms on one kernel through the adapter.
#pragma once

#include <seamfuzz/adapter.hpp>
#include <seamfuzz/algorithms/area.hpp>
#include <seamfuzz/algorithms/hull.hpp>
#include <seamfuzz/algorithms/intercept.hpp>
#include <seamfuzz/algorithms/point_in_polygon.hpp>
#include <seamfuzz/algorithms/point_in_triangle.hpp>
#include <seamfuzz/algorithms/segments.hpp>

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

// The methods that need only turns.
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
  adapter.hull([k](auto points) { return monotone_chain(k, points); })
      .method("monotone-chain")
      .counter_clockwise_hull()
      .drops_collinear()
      .first_once();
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
  adapter.area([k](auto ring) { return plain(shoelace(k, ring)); })
      .method("shoelace")
      .left_is_positive()
      .twice_the_area();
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
  if constexpr (FloatingKernel<K>) {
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

// Every method that the kernel can carry.
template <Kernel K>
void declare_all(Registry& registry, const std::string& name, K k) {
  const auto adapter = registry.add<typename K::Coordinate>(name);
  declare_sign_methods(adapter, k);
  if constexpr (NumberKernel<K>) {
    declare_value_methods(adapter, k);
    declare_flawed_methods(adapter, k);
  }
}

// In exact.cpp, which keeps Boost and its many branches out of the coverage that guides libFuzzer.
void declare_exact(Registry& registry, const std::string& name, Type type, double epsilon);

// In adaptive.cpp.
void declare_adaptive(Registry& registry, const std::string& name, Type type, double epsilon);

// In games.cpp.
void declare_doom(Registry& registry, const std::string& name, Type type, double epsilon);
void declare_mario64(Registry& registry, const std::string& name, Type type, double epsilon);

}  // namespace seamfuzz::fuzz
