#pragma once

#include <seamfuzz/kernels/textbook.hpp>
#include <seamfuzz/numbers/fixed.hpp>

namespace seamfuzz {

// 16.16, each product shifted back to 16.16. A cross product below 2^-16 may be lost, and one of
// 32,768 square units or more wraps, which takes coordinates beyond ±90.
using FixedPoint = Textbook<Q16, Fixed>;

}  // namespace seamfuzz
