// The first remedy: whole numbers, which are exact until a product overflows.
#pragma once

#include <seamfuzz/kernels/textbook.hpp>
#include <seamfuzz/numbers/wrapping.hpp>

#include <cstdint>

namespace seamfuzz {

// Within ±R a cross product is at most (2R)^2, twice the area of half the square, and wrapping on
// the way does no harm while the result fits.

// Products in 64 bits: orient is exact within ±1,518,500,249.
template <SEAMFUZZ_TYPE(std::signed_integral) T = std::int32_t>
using Integer = Textbook<T, Wrapping<std::int64_t>>;

// Products in 32 bits: orient is exact within ±23,170.
using Int32 = Textbook<std::int32_t, Wrapping<std::int32_t>>;

}  // namespace seamfuzz
