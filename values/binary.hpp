// std::rint, std::ilogb and std::ldexp with the same results, inline. As calls into the maths
// library they would take a fifth of a sweep's time.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

namespace seamfuzz {

// Ties go to even. Requires the default rounding.
inline double nearest_whole(double x) {
  // From 2^52 on, every double is whole.
  return std::abs(x) < 0x1p52 ? std::copysign((std::abs(x) + 0x1p52) - 0x1p52, x) : x;
}

// Unlike std::ilogb, it puts zero, infinity and NaN next to the others, so that sums do not
// overflow.
inline int exponent_of(double x) {
  const auto field = static_cast<int>(std::bit_cast<std::uint64_t>(x) >> 52 & 0x7ff);
  if (field > 0) return field - 1023;
  return x == 0 ? -1075 : std::ilogb(x);
}

inline double times_power_of_two(double x, int exponent) {
  if (exponent < -1022 || exponent > 1023) return std::ldexp(x, exponent);
  return x * std::bit_cast<double>(static_cast<std::uint64_t>(exponent + 1023) << 52);
}

}  // namespace seamfuzz
