// The filter for any polynomial: a double that carries a bound on its own error.
#pragma once

#include <seamfuzz/kernels/portable.hpp>
#include <seamfuzz/values.hpp>

#include <cfloat>
#include <cmath>

namespace seamfuzz::adaptive {

// One operation is off by at most 2^-53 of its result, or by less than DBL_MIN if it underflows,
// also under flush-to-zero. Fusing a product into a sum only leaves a rounding out. On overflow the
// error is not finite, and no sign is sure.
struct Bounded {
  Bounded() = default;
  template <class T>
  explicit Bounded(T coordinate) : value(static_cast<double>(coordinate)) {
    if (portable::integral<T> && std::abs(value) >= 0x1p53) error = 0x1p-53 * std::abs(value);
  }

  friend Bounded operator+(Bounded a, Bounded b) {
    return rounded(a.value + b.value, a.error + b.error);
  }
  friend Bounded operator-(Bounded a, Bounded b) {
    return rounded(a.value - b.value, a.error + b.error);
  }
  friend Bounded operator*(Bounded a, Bounded b) {
    return rounded(a.value * b.value,
                   std::abs(a.value) * b.error + (std::abs(b.value) + b.error) * a.error);
  }

  // Each operation also rounds the bound up to six times. The margin pays for a thousand
  // operations.
  bool has_sure_sign() const { return std::abs(value) > error * (1 + 0x1p-40); }

  double value = 0;
  double error = 0;

 private:
  // Four terms may underflow: the result, and three products in its bound.
  static Bounded rounded(double result, double inherited) {
    Bounded number;
    number.value = result;
    number.error = inherited + 0x1p-53 * std::abs(result) + 4 * DBL_MIN;
    return number;
  }
};

}  // namespace seamfuzz::adaptive
