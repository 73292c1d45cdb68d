// What rounding to a format does, quickly enough for a search. Each requires a finite number.
#pragma once

#include <seamfuzz/bounds.hpp>

#include "values/binary.hpp"

namespace seamfuzz::analysis {

// The largest power of two that is no more than |x|. It is 0 for a subnormal double.
inline double binade_of(double x) {
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(x) & std::uint64_t{0x7ff} << 52);
}

// Of the values just beyond |x|.
inline double spacing_at(const FloatFormat& format, double x) {
  return std::max(format.least, binade_of(x) * times_power_of_two(1, 1 - format.precision));
}

// It may be beyond the largest value. Requires a double's format, or one no wider than a float's.
inline double rounded_to(const FloatFormat& format, double x) {
  if (format.precision == format_of<double>.precision) return x;
  const double shift = 0x1.8p52 * spacing_at(format, x);
  return (x + shift) - shift;
}

// The most by which rounding moves a number of at most this magnitude.
inline double rounding_error(const FloatFormat& format, double most) {
  if (most == 0) return 0;
  const auto half = [](double x) {
    return std::max(x / 2, std::numeric_limits<double>::denorm_min());
  };
  const double binade = binade_of(most);
  const double spacing = spacing_at(format, most);
  const double below = half(std::max(format.least, spacing / 2));
  return std::min(most, std::max(below, std::min(most - binade, half(spacing))));
}

}  // namespace seamfuzz::analysis
