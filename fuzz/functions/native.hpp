// Between the doubles that cases hold and a kernel's own coordinate type.
#pragma once

#include <cstdint>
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

inline void store_native(Type type, Ring points, void* out) {
  if (type == Type::f64)
    return static_cast<void>(std::copy(points.begin(), points.end(), static_cast<P*>(out)));
  with_native(type, [&]<class T>(T) {
    auto* native = static_cast<Point<T>*>(out);
    for (const P p : points) *native++ = {to_native<T>(p.x), to_native<T>(p.y)};
  });
}

// Replaces `out` with `count` points, starting at the one numbered `first`.
inline void load_native(Type type, const void* points, std::size_t first, std::size_t count,
                        std::vector<P>& out) {
  out.clear();
  with_native(type, [&]<class T>(T) {
    for (const Point<T>& p : Points<T>(static_cast<const Point<T>*>(points) + first, count)) {
      out.push_back({static_cast<double>(p.x), static_cast<double>(p.y)});
    }
  });
}

}  // namespace seamfuzz::fuzz
