// The last stage of the adaptive kernel: the shoelace sum in whole numbers. It always decides.
#pragma once

#include <seamfuzz/kernels/portable.hpp>
#include <seamfuzz/values.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace seamfuzz::adaptive {

// The number ±digits * 2^(place - 1074), so that the least subnormal has place 0.
struct Factor {
  std::uint64_t digits;
  std::size_t place;
  bool negative;
};

inline Factor factor_of(double x) {
  constexpr std::uint64_t leading_one = std::uint64_t{1} << 52;
  const auto bits = portable::bit_cast<std::uint64_t>(x);
  const std::uint64_t fraction = bits & (leading_one - 1);
  const std::size_t exponent = (bits >> 52) & 0x7ff;
  const bool negative = (bits >> 63) != 0;
  if (exponent == 0) return {fraction, 0, negative};
  return {leading_one | fraction, exponent - 1, negative};
}

inline Factor factor_of(Q16 x) { return factor_of(static_cast<double>(x)); }

template <class T, std::enable_if_t<portable::signed_integral<T>, int> = 0>
Factor factor_of(T x) {
  const auto bits = static_cast<std::uint64_t>(x);
  return {x < 0 ? 0 - bits : bits, 1074, x < 0};
}

// A sum of products that never rounds, in a fixed space. The positive and the negative terms are
// summed apart, in units of 2^-2148.
class ProductSum {
 public:
  void add(Factor x, Factor y) { add_to(x.negative == y.negative ? positive_ : negative_, x, y); }
  void subtract(Factor x, Factor y) {
    add_to(x.negative == y.negative ? negative_ : positive_, x, y);
  }

  Turn sign() const {
    for (std::size_t i = end_; i > begin_; --i) {
      if (positive_[i - 1] != negative_[i - 1]) {
        return positive_[i - 1] > negative_[i - 1] ? Turn::left : Turn::right;
      }
    }
    return Turn::collinear;
  }

 private:
  // A product is below 2^2048, which is 2^4196 units. 67 words leave room for 2^92 of them.
  static constexpr std::size_t word_count = 67;
  using Words = std::array<std::uint64_t, word_count>;

  // x * y * 2^shift, the lowest word first. Requires a shift below 64.
  static std::array<std::uint64_t, 3> shifted_product(std::uint64_t x, std::uint64_t y,
                                                      std::size_t shift) {
    constexpr std::uint64_t half = 0xffffffff;
    const std::uint64_t first = (x & half) * (y & half);
    const std::uint64_t second = (x >> 32) * (y & half) + (first >> 32);
    const std::uint64_t third = (x & half) * (y >> 32) + (second & half);
    const std::uint64_t high = (x >> 32) * (y >> 32) + (second >> 32) + (third >> 32);
    const std::uint64_t low = x * y;
    // In two steps, because a shift by 64 is undefined.
    const auto spill = [&](std::uint64_t word) { return (word >> 1) >> (63 - shift); };
    return {low << shift, (high << shift) | spill(low), spill(high)};
  }

  void add_to(Words& words, Factor x, Factor y) {
    if (x.digits == 0 || y.digits == 0) return;
    const std::size_t place = x.place + y.place;
    std::size_t i = place / 64;
    begin_ = std::min(begin_, i);
    std::uint64_t carry = 0;
    for (const std::uint64_t part : shifted_product(x.digits, y.digits, place % 64)) {
      const std::uint64_t sum = words[i] + part;
      words[i] = sum + carry;
      carry = std::uint64_t{sum < part} + std::uint64_t{words[i] < sum};
      ++i;
    }
    for (; carry != 0; ++i) carry = ++words[i] == 0 ? 1 : 0;
    end_ = std::max(end_, i);
  }

  Words positive_{};
  Words negative_{};
  // The words outside [begin_, end_) are zero.
  std::size_t begin_ = word_count;
  std::size_t end_ = 0;
};

// The sign of the ring's area, which for three points is their turn. Requires finite coordinates.
template <class T>
Turn exact_area_sign(Points<T> ring) {
  ProductSum sum;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    sum.add(factor_of(ring[i].x), factor_of(ring.after(i).y));
    sum.subtract(factor_of(ring[i].y), factor_of(ring.after(i).x));
  }
  return sum.sign();
}

}  // namespace seamfuzz::adaptive
