// Directed searches for the inputs on which the cross product is most wrong. Each is seeded, so it
// gives the same answer every time, and each witness is confirmed in exact arithmetic.
#pragma once

#include "results/advice.hpp"

namespace seamfuzz::fuzz {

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

}  // namespace seamfuzz::fuzz
