#pragma once

#include <seamfuzz/values.hpp>

#include <cstdint>
#include <limits>

namespace seamfuzz {

// 16.16 arithmetic, the same bits on every machine. Sums and products wrap.
class Fixed {
 public:
  constexpr Fixed() = default;
  constexpr explicit Fixed(Q16 value) : raw_(value.raw) {}
  constexpr explicit Fixed(int whole) : Fixed(cut(std::int64_t{whole} * 65536)) {}

  constexpr Q16 value() const { return {static_cast<std::int32_t>(raw_)}; }

  friend constexpr Fixed operator+(Fixed a, Fixed b) { return cut(a.raw_ + b.raw_); }
  friend constexpr Fixed operator-(Fixed a, Fixed b) { return cut(a.raw_ - b.raw_); }

  // A 64-bit product, floored by 16 bits and cut to 32.
  friend constexpr Fixed operator*(Fixed a, Fixed b) { return cut((a.raw_ * b.raw_) >> 16); }

  // Truncates, and saturates once |a| >> 14 >= |b|, which covers a zero divisor.
  friend constexpr Fixed operator/(Fixed a, Fixed b) {
    using Limits = std::numeric_limits<std::int32_t>;
    if ((a.magnitude() >> 14) < b.magnitude()) return cut(a.raw_ * 65536 / b.raw_);
    return cut((a.raw_ < 0) == (b.raw_ < 0) ? Limits::max() : Limits::min());
  }

  // Drops the lowest bits, rounding down.
  friend constexpr Fixed operator>>(Fixed a, int bits) { return cut(a.raw_ >> bits); }

  friend constexpr bool operator==(Fixed a, Fixed b) { return a.raw_ == b.raw_; }
  friend constexpr bool operator<(Fixed a, Fixed b) { return a.raw_ < b.raw_; }
  friend constexpr bool operator<=(Fixed a, Fixed b) { return a.raw_ <= b.raw_; }

 private:
  static constexpr Fixed cut(std::int64_t raw) {
    return Fixed(Q16{static_cast<std::int32_t>(raw)});
  }
  constexpr std::int64_t magnitude() const { return raw_ < 0 ? -raw_ : raw_; }

  std::int64_t raw_ = 0;  // always within 32 bits
};

}  // namespace seamfuzz
