#pragma once

#include <seamfuzz/values.hpp>

#include <boost/multiprecision/cpp_int.hpp>
#include <boost/multiprecision/integer.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace seamfuzz {

// An integer of any size times a power of two. It holds every coordinate, and + - * never round.
class Dyadic {
 public:
  Dyadic() = default;
  template <class T, std::enable_if_t<std::is_integral_v<T>, int> = 0>
  explicit Dyadic(T value) : digits_(value) {}
  explicit Dyadic(Q16 value) : digits_(value.raw), exponent_(-16) {}

  // Requires a finite value.
  explicit Dyadic(double value) {
    if (value == 0) return;
    const auto digits = static_cast<std::int64_t>(std::frexp(value, &exponent_) * 0x1p53);
    const auto zeros =
        static_cast<int>(boost::multiprecision::lsb(static_cast<std::uint64_t>(digits)));
    digits_ = digits >> zeros;
    exponent_ += zeros - 53;
  }

  friend Dyadic operator+(const Dyadic& a, const Dyadic& b) {
    const int exponent = std::min(a.exponent_, b.exponent_);
    return {a.digits_at(exponent) + b.digits_at(exponent), exponent};
  }
  friend Dyadic operator-(const Dyadic& a, const Dyadic& b) {
    const int exponent = std::min(a.exponent_, b.exponent_);
    return {a.digits_at(exponent) - b.digits_at(exponent), exponent};
  }
  friend Dyadic operator*(const Dyadic& a, const Dyadic& b) {
    return {a.digits_ * b.digits_, a.exponent_ + b.exponent_};
  }
  friend bool operator==(const Dyadic& a, const Dyadic& b) { return compare(a, b) == 0; }
  friend bool operator<(const Dyadic& a, const Dyadic& b) { return compare(a, b) < 0; }
  friend bool operator<=(const Dyadic& a, const Dyadic& b) { return compare(a, b) <= 0; }

  // The double nearest to n / d, ties to even. Requires that d is not zero.
  // Boost's own conversions misround near ties and among subnormals.
  friend double ratio(const Dyadic& n, const Dyadic& d) {
    if (n.digits_.is_zero()) return 0;
    Digits top = abs(n.digits_);
    Digits bottom = abs(d.digits_);
    // Scale so that the quotient has 56 or 57 bits, and fold the remainder into the last of them.
    const int shift = 56 + static_cast<int>(msb(bottom)) - static_cast<int>(msb(top));
    (shift > 0 ? top : bottom) <<= std::abs(shift);
    Digits quotient;
    Digits remainder;
    divide_qr(top, bottom, quotient, remainder);
    const auto bits = static_cast<std::uint64_t>(quotient) | (remainder.is_zero() ? 0U : 1U);
    return n.digits_.sign() * d.digits_.sign() * rounded(bits, n.exponent_ - d.exponent_ - shift);
  }

  // The nearest double.
  double value() const { return ratio(*this, Dyadic(1)); }

 private:
  using Digits = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<256>,
                                               boost::multiprecision::et_off>;

  Dyadic(Digits digits, int exponent) : digits_(std::move(digits)), exponent_(exponent) {}

  Digits digits_at(int exponent) const { return digits_ << (exponent_ - exponent); }

  static int compare(const Dyadic& a, const Dyadic& b) {
    if (a.digits_.sign() != b.digits_.sign()) return a.digits_.sign() - b.digits_.sign();
    return (a - b).digits_.sign();
  }

  // bits * 2^exponent, rounded once. Requires 56 or 57 significant bits.
  static double rounded(std::uint64_t bits, int exponent) {
    const int dropped = std::max((bits >> 56) != 0 ? 4 : 3, -1074 - exponent);
    if (dropped > 58) return 0;
    const std::uint64_t half = std::uint64_t{1} << (dropped - 1);
    const std::uint64_t kept = (bits + half - 1 + ((bits >> dropped) & 1)) >> dropped;
    return std::ldexp(static_cast<double>(kept), exponent + dropped);
  }

  Digits digits_;
  int exponent_ = 0;
};

}  // namespace seamfuzz
