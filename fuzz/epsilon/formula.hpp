// The cross product as the kernels compute it, on points that are held as doubles.
#pragma once

#include <seamfuzz/kernels/fused.hpp>
#include <seamfuzz/kernels/textbook.hpp>

#include "fuzz/cases/case.hpp"
#include "oracle/oracle.hpp"
#include "results/advice.hpp"

namespace seamfuzz::fuzz {

// Requires values of the type, which is f32 or f64.
inline double computed_cross(Type type, bool fused, P a, P b, P c) {
  const auto in = [&]<class T>(T) -> double {
    const auto native = [](P p) { return Point<T>{static_cast<T>(p.x), static_cast<T>(p.y)}; };
    return fused ? cross(Fused<T>{}, native(a), native(b), native(c))
                 : cross(Textbook<T>{}, native(a), native(b), native(c));
  };
  return type == Type::f32 ? in(float{}) : in(double{});
}

inline Witness witness_of(P a, P b, P c, double cross) {
  constexpr std::array words{"right", "collinear", "left"};
  const int turn = static_cast<int>(oracle::orient(a, b, c)) + 1;
  return {{{a.x, a.y}, {b.x, b.y}, {c.x, c.y}}, cross, words[static_cast<std::size_t>(turn)]};
}

}  // namespace seamfuzz::fuzz
