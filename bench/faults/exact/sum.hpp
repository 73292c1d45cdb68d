// A sum of products of doubles that never rounds, overflows or underflows.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace seamfuzz::planted {

// A fixed-point accumulator with a digit for every exponent. Requires finite terms, and fewer than
// 2^28 of them.
class Sum {
 public:
  void add(double x, double y);
  // Requires |weight| <= 1.
  void add(double x, double y, double weight);

  int sign();
  // Has the sum's sign, and is within a relative 2^-62 of it.
  long double value();

 private:
  // Bit 0 of digit 0 is worth 2^-bias, which is less than the cube of the least double.
  static constexpr int bias = 3232;
  static constexpr std::size_t size = 176;

  void add_bits(__uint128_t magnitude, int exponent, bool negative);
  // Brings each digit into [-2^31, 2^31), so that the highest nonzero one has the sum's sign.
  void carry();

  std::array<std::int64_t, size> digits_{};  // in base 2^32
  std::size_t begin_ = size;                 // digits outside [begin_, end_) are zero
  std::size_t end_ = 0;
};

}  // namespace seamfuzz::planted
