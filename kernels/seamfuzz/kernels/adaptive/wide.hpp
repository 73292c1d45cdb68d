// The exact stage for any polynomial: a binary number of many words, in a fixed space.
#pragma once

#include <seamfuzz/kernels/adaptive/exact_area.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace seamfuzz::adaptive {

// + - and * never round. Requires finite coordinates, and products of at most max_degree of them.
// It aborts rather than overrun its space.
class Wide {
 public:
  static constexpr int max_degree = 5;

  Wide() = default;
  template <class T>
  explicit Wide(T coordinate) {
    // A factor counts its places from 2^-1074, which is bit 14 of word -34.
    const Factor factor = factor_of(coordinate);
    const std::size_t shift = (factor.place + 14) % 32;
    const std::uint64_t low = (factor.digits & UINT32_MAX) << shift;
    const std::uint64_t high = ((factor.digits >> 32) << shift) + (low >> 32);
    first_ = end_ = static_cast<int>((factor.place + 14) / 32) - 34;
    for (const std::uint64_t word : {low, high, high >> 32}) append(word);
    negative_ = factor.negative;
    trim();
  }
  // Most of the words are not in use, and are never read.
  Wide(const Wide& other) : first_(other.first_), end_(other.end_), negative_(other.negative_) {
    std::copy_n(other.words_.begin(), end_ - first_, words_.begin());
  }
  Wide& operator=(const Wide& other) {
    if (this == &other) return *this;
    first_ = other.first_;
    end_ = other.end_;
    negative_ = other.negative_;
    std::copy_n(other.words_.begin(), size(), words_.begin());
    return *this;
  }

  friend Wide operator+(const Wide& a, const Wide& b) { return sum(a, b, b.negative_); }
  friend Wide operator-(const Wide& a, const Wide& b) { return sum(a, b, !b.negative_); }

  friend Wide operator*(const Wide& a, const Wide& b) {
    Wide product;
    require_room(a.size() + b.size());
    product.negative_ = a.negative_ != b.negative_;
    product.first_ = a.first_ + b.first_;
    product.end_ = a.end_ + b.end_;
    std::fill_n(product.words_.begin(), b.size(), 0);
    for (std::size_t i = 0; i < a.size(); ++i) {
      std::uint64_t carry = 0;
      for (std::size_t j = 0; j < b.size(); ++j, carry >>= 32) {
        carry += std::uint64_t{a.words_[i]} * b.words_[j] + product.words_[i + j];
        product.words_[i + j] = static_cast<std::uint32_t>(carry);
      }
      product.words_[i + b.size()] = static_cast<std::uint32_t>(carry);
    }
    product.trim();
    return product;
  }

  Sign sign() const {
    if (size() == 0) return Sign::zero;
    return negative_ ? Sign::negative : Sign::positive;
  }

  Wide abs() const {
    Wide result(*this);
    result.negative_ = false;
    return result;
  }

  // The number digits * 2^exponent, which may be far beyond the range of a double.
  struct Magnitude {
    double digits;
    int exponent;
  };

  // The absolute value, to about 2^-52 of itself: the three leading words hold at least 65 bits,
  // and their sum is rounded twice.
  Magnitude magnitude() const {
    double digits = 0;
    for (int place = end_ - 1; place >= end_ - 3; --place) {
      digits = digits * 0x1p32 + static_cast<double>(word(place));
    }
    return {digits, 32 * (end_ - 3)};
  }

 private:
  // A difference of coordinates lies within words -34 to 32. The rest is room for carries.
  static constexpr std::size_t capacity = 67 * max_degree + 4;

  static void require_room(std::size_t words) {
    if (words > capacity) std::abort();
  }
  std::size_t size() const { return static_cast<std::size_t>(end_ - first_); }
  std::int64_t word(int place) const {
    return place >= first_ && place < end_ ? words_[static_cast<std::size_t>(place - first_)] : 0;
  }
  void append(std::uint64_t low_bits) {
    words_[static_cast<std::size_t>(end_++ - first_)] = static_cast<std::uint32_t>(low_bits);
  }
  void trim() {
    while (size() > 0 && words_[size() - 1] == 0) --end_;
    if (size() == 0) first_ = end_ = 0;
  }

  static Wide sum(const Wide& a, const Wide& b, bool b_is_negative) {
    Wide result;
    result.first_ = result.end_ =
        a.size() == 0 ? b.first_ : (b.size() == 0 ? a.first_ : std::min(a.first_, b.first_));
    const int end = a.size() == 0 ? b.end_ : (b.size() == 0 ? a.end_ : std::max(a.end_, b.end_));
    require_room(static_cast<std::size_t>(end - result.first_) + 1);
    int top = end - 1;
    while (top > result.first_ && a.word(top) == b.word(top)) --top;
    // The greater magnitude gives the sign, and the other is added to it or taken from it.
    const bool a_is_greater = a.word(top) >= b.word(top);
    const Wide& greater = a_is_greater ? a : b;
    const Wide& lesser = a_is_greater ? b : a;
    const std::int64_t factor = a.negative_ == b_is_negative ? 1 : -1;
    result.negative_ = a_is_greater ? a.negative_ : b_is_negative;
    for (std::int64_t carry = 0; result.end_ <= end; carry >>= 32) {
      carry += greater.word(result.end_) + factor * lesser.word(result.end_);
      result.append(static_cast<std::uint64_t>(carry));
    }
    result.trim();
    return result;
  }

  std::array<std::uint32_t, capacity> words_;
  // The number is the sum of word(i) * 2^(32 i), for i from first_ up to end_.
  int first_ = 0;
  int end_ = 0;
  bool negative_ = false;
};

}  // namespace seamfuzz::adaptive
