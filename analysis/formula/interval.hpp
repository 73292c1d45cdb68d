// Intervals of real numbers, rounded outward without changing the processor's rounding mode. An end
// stays where it is if it is plainly exact, so that a range up to 64 does not enter the next
// binade.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace seamfuzz::analysis {

// Above every number that rounds to x.
inline double step_up(double x) {
  x = std::max(x, std::numeric_limits<double>::lowest());
  return x + std::max(std::abs(x) * 0x1p-52, std::numeric_limits<double>::denorm_min());
}

// a + b - sum, exactly, where sum is a + b as it rounds (Knuth).
inline double lost_in_sum(double a, double b, double sum) {
  const double from_b = sum - a;
  return (a - (sum - from_b)) + (b - from_b);
}

// Of its significand's 53 bits.
inline int trailing_zeros(double x) {
  return std::countr_zero(std::bit_cast<std::uint64_t>(x) | std::uint64_t{1} << 52);
}

// Each is at least the true result. Infinity stands for any large number, so zero times it is zero.
inline double sum_up(double a, double b) {
  const double sum = a + b;
  return lost_in_sum(a, b, sum) <= 0 ? sum : step_up(sum);
}

inline double keeping_sign_up(double x) {
  return std::signbit(x) ? std::min(step_up(x), 0.0) : step_up(x);
}

inline double product_up(double a, double b) {
  if (a == 0 || b == 0) return 0;
  const double product = a * b;
  const bool fits = trailing_zeros(a) + trailing_zeros(b) >= 53 && std::isnormal(product / 2);
  return fits ? product : keeping_sign_up(product);
}

// The same for magnitudes, which is quicker and a little looser.
inline double error_sum(double a, double b) { return (a + b) * (1 + 0x1p-51); }
inline double error_product(double a, double b) { return a == 0 || b == 0 ? 0 : step_up(a * b); }

// Requires b >= 0.
inline double quotient_up(double a, double b) {
  if (a == 0) return 0;
  if (std::isinf(b)) return a > 0 ? keeping_sign_up(std::isinf(a) ? a : 0.0) : 0;
  return trailing_zeros(b) == 52 && b >= 0x1p-1000 ? product_up(a, 1 / b) : keeping_sign_up(a / b);
}

struct Interval {
  double low = -INFINITY;
  double high = INFINITY;

  static Interval within(double reach) { return {-reach, reach}; }

  bool is_empty() const { return low > high; }
  double most() const { return std::max(-low, high); }          // magnitude
  double least() const { return std::max({low, -high, 0.0}); }  // likewise

  Interval& operator&=(Interval other) {
    return *this = {std::max(low, other.low), std::min(high, other.high)};
  }
  friend Interval hull(Interval a, Interval b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
  }

  Interval operator-() const { return {-high, -low}; }
  friend Interval operator+(Interval a, Interval b) {
    return {-sum_up(-a.low, -b.low), sum_up(a.high, b.high)};
  }
  friend Interval operator-(Interval a, Interval b) { return a + -b; }

  friend Interval operator*(Interval a, Interval b) {
    const bool is_negated = (a.high <= 0) != (b.high <= 0);
    if (a.high <= 0) a = -a;
    if (b.high <= 0) b = -b;
    Interval product{0, product_up(a.high, b.high)};
    if (a.low >= 0 && b.low >= 0) product.low = -product_up(-a.low, b.low);
    if (a.low < 0) product.low = -product_up(-a.low, b.high);
    if (b.low < 0) product.low = std::min(product.low, -product_up(a.high, -b.low));
    if (a.low < 0 && b.low < 0) product.high = std::max(product.high, product_up(a.low, b.low));
    return is_negated ? -product : product;
  }

  Interval absolute() const { return {least(), most()}; }
  Interval squared() const { return absolute() * absolute(); }
  // Of the part that is not negative.
  Interval root() const {
    return {low > 0 ? -step_up(-std::sqrt(low)) : 0, high > 0 ? step_up(std::sqrt(high)) : 0};
  }
  // Of the numbers in it whose magnitude is at least `gap`.
  Interval reciprocal(double gap = 0) const {
    const double nearest = std::max(least(), gap);
    if (!(nearest > 0)) return {};
    const Interval size{-quotient_up(-1, std::max(most(), nearest)), quotient_up(1, nearest)};
    return low >= 0 ? size : high <= 0 ? -size : within(size.high);
  }
};

}  // namespace seamfuzz::analysis
