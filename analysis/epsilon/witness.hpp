// Directed searches for the inputs on which the cross product is most wrong. Each is seeded, so it
// gives the same answer every time, and each witness is confirmed in exact arithmetic.
#pragma once

#include <seamfuzz/kernels/fused.hpp>
#include <seamfuzz/kernels/textbook.hpp>

#include "fuzz/cases/case.hpp"
#include "oracle/oracle.hpp"
#include "results/advice.hpp"

namespace seamfuzz::analysis {

// Requires values of the type, which is f32 or f64.
inline double computed_cross(Type type, bool fused, Point2d a, Point2d b, Point2d c) {
  const auto in = [&]<class T>(T) -> double {
    const auto native = [](Point2d p) {
      return Point<T>{static_cast<T>(p.x), static_cast<T>(p.y)};
    };
    return fused ? cross(Fused<T>{}, native(a), native(b), native(c))
                 : cross(Textbook<T>{}, native(a), native(b), native(c));
  };
  return type == Type::f32 ? in(float{}) : in(double{});
}

inline Witness witness_of(Point2d a, Point2d b, Point2d c, double cross) {
  constexpr std::array words{"right", "collinear", "left"};
  const int turn = static_cast<int>(oracle::orient(a, b, c)) + 1;
  return {{{a.x, a.y}, {b.x, b.y}, {c.x, c.y}}, cross, words[static_cast<std::size_t>(turn)]};
}

// All require f32 or f64, and conditions that make a Space of the type.

// Values in range whose computed sign is wrong and not zero, with |cross| as large as can be found.
// The search stops once no larger one is below `epsilon`.
std::optional<Witness> find_wrong_sign(Type type, const Conditions& conditions, bool fused,
                                       double epsilon);

// Real collinear points in range whose cross product, once they are rounded, is as large as can be
// found.
std::optional<Witness> find_rounded_collinear(Type type, const Conditions& conditions);

// Collinear values in range whose cross product is NaN or infinite.
std::optional<Witness> find_overflow(Type type, const Conditions& conditions, bool fused);

}  // namespace seamfuzz::analysis
