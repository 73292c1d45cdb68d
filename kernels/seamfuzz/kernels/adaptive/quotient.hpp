// The quotient of two exact numbers, rounded once.
#pragma once

#include <seamfuzz/kernels/adaptive/wide.hpp>
#include <seamfuzz/kernels/portable.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>

namespace seamfuzz::adaptive {

// Doubles from zero up to infinity have consecutive bit patterns.
inline constexpr std::uint64_t infinity_bits = std::uint64_t{0x7ff} << 52;

// The bits of a double within a few ulps of |n / d|. Requires that neither is zero.
inline std::uint64_t estimate_quotient_bits(const Wide& n, const Wide& d) {
  constexpr std::uint64_t leading_one = std::uint64_t{1} << 52;
  const Wide::Magnitude top = n.magnitude();
  const Wide::Magnitude bottom = d.magnitude();
  // The exponent is set by hand, since std::ldexp loses subnormals under flush-to-zero.
  const auto bits = portable::bit_cast<std::uint64_t>(top.digits / bottom.digits);
  const std::uint64_t fraction = bits & (leading_one - 1);
  const int exponent = static_cast<int>(bits >> 52) + top.exponent - bottom.exponent;
  if (exponent >= 0x7ff) return infinity_bits;
  if (exponent <= 0) return (leading_one | fraction) >> std::min(1 - exponent, 63);
  return (static_cast<std::uint64_t>(exponent) << 52) | fraction;
}

// The double nearest to |n / d|, ties to even, which may be zero or infinite. NaN if d is zero.
// Requires that n and d are each of a degree below Wide::max_degree.
//
// Floating point gives only the first guess. Exact comparisons then move it, one double at a time.
inline double nearest_quotient_size(const Wide& n, const Wide& d) {
  if (d.sign() == Sign::zero) return std::numeric_limits<double>::quiet_NaN();
  if (n.sign() == Sign::zero) return 0;
  const Wide twice_top = n.abs() + n.abs();
  const Wide bottom = d.abs();
  // Whether the quotient is past the midpoint between this double and the next. Wide reads the bits
  // of infinity as 2^1024, which puts the last midpoint where IEEE 754 does.
  const auto rounds_above = [&](std::uint64_t bits) {
    const Wide twice_midpoint =
        Wide(portable::bit_cast<double>(bits)) + Wide(portable::bit_cast<double>(bits + 1));
    const Sign excess = (twice_top - twice_midpoint * bottom).sign();
    return excess == Sign::positive || (excess == Sign::zero && bits % 2 == 1);
  };
  const std::uint64_t guess = estimate_quotient_bits(n, d);
  std::uint64_t bits = guess;
  while (bits < infinity_bits && rounds_above(bits)) ++bits;
  while (bits <= guess && bits > 0 && !rounds_above(bits - 1)) --bits;
  return portable::bit_cast<double>(bits);
}

}  // namespace seamfuzz::adaptive
