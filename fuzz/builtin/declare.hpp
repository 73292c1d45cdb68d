// Offers the library's algorithms on one kernel through the adapter.
#pragma once

#include <seamfuzz/adapter.hpp>
#include <seamfuzz/algorithms/point_in_triangle.hpp>
#include <seamfuzz/algorithms/segments.hpp>

#include "values/type.hpp"

namespace seamfuzz::fuzz {

// The methods that need only turns.
template <Kernel K>
void declare_sign_methods(Adapter<typename K::Coordinate> adapter, K k) {
  adapter.orient([k](auto a, auto b, auto c) { return k.orient(a, b, c); });
  adapter.segments([k](auto a, auto b, auto c, auto d) { return four_turns(k, a, b, c, d); })
      .method("four-turns");
  adapter
      .point_in_triangle([k](auto p, auto a, auto b, auto c) { return three_turns(k, p, a, b, c); })
      .method("three-turns");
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
}

// Every method that the kernel can carry.
template <Kernel K>
void declare_all(Registry& registry, const std::string& name, K k) {
  const auto adapter = registry.add<typename K::Coordinate>(name);
  declare_sign_methods(adapter, k);
  if constexpr (NumberKernel<K>) declare_flawed_methods(adapter, k);
}

// In exact.cpp, which keeps Boost and its many branches out of the coverage that guides libFuzzer.
void declare_exact(Registry& registry, const std::string& name, Type type, double epsilon);

}  // namespace seamfuzz::fuzz
