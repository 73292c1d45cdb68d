// Between the doubles that cases hold and a kernel's own coordinate type.
#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "fuzz/cases/case.hpp"
#include "values/type.hpp"

namespace seamfuzz::fuzz {

// Calls visit with a zero of the type.
template <class Visit>
decltype(auto) with_native(Type type, Visit visit) {
  switch (type) {
    case Type::f32: return visit(float{});
    case Type::i32: return visit(std::int32_t{});
    case Type::i64: return visit(std::int64_t{});
    case Type::q16: return visit(Q16{});
    case Type::f64: break;
  }
  return visit(double{});
}

// Requires that x is a value of T.
template <class T>
T to_native(double x) {
  if constexpr (std::is_same_v<T, Q16>) {
    return {static_cast<std::int32_t>(x * 65536)};
  } else {
    return static_cast<T>(x);
  }
}

inline void store_native(Type type, std::span<const double> coordinates, void* out) {
  if (type == Type::f64)
    return static_cast<void>(std::memcpy(out, coordinates.data(), coordinates.size_bytes()));
  with_native(type, [&]<class T>(T) {
    std::ranges::transform(coordinates, static_cast<T*>(out),
                           [](double x) { return to_native<T>(x); });
  });
}

// Replaces `out` with `count` points, starting at the one numbered `first`.
inline void load_native(Type type, std::size_t dimension, const void* points, std::size_t first,
                        std::size_t count, PointList& out) {
  with_native(type, [&]<class T>(T) {
    const T* next = static_cast<const T*>(points) + first * dimension;
    for (double& x : out.reset(dimension, count)) x = static_cast<double>(*next++);
  });
}

}  // namespace seamfuzz::fuzz
