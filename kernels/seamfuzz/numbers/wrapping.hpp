#pragma once

#include <seamfuzz/kernels/portable.hpp>

#include <cstdint>
#include <type_traits>

namespace seamfuzz {

// A signed integer that wraps on overflow as the hardware does, without undefined behaviour.
template <SEAMFUZZ_TYPE(std::signed_integral) T>
class Wrapping {
  static_assert(portable::signed_integral<T>);

 public:
  constexpr Wrapping() = default;
  template <class U, std::enable_if_t<std::is_integral_v<U>, int> = 0>
  constexpr explicit Wrapping(U value) : value_(static_cast<T>(value)) {}

  constexpr T value() const { return value_; }

  friend constexpr Wrapping operator+(Wrapping a, Wrapping b) {
    return Wrapping(a.bits() + b.bits());
  }
  friend constexpr Wrapping operator-(Wrapping a, Wrapping b) {
    return Wrapping(a.bits() - b.bits());
  }
  friend constexpr Wrapping operator*(Wrapping a, Wrapping b) {
    return Wrapping(a.bits() * b.bits());
  }
  friend constexpr bool operator==(Wrapping a, Wrapping b) { return a.value_ == b.value_; }
  friend constexpr bool operator<(Wrapping a, Wrapping b) { return a.value_ < b.value_; }
  friend constexpr bool operator<=(Wrapping a, Wrapping b) { return a.value_ <= b.value_; }

  // n / d as a double. Where long double holds 64 bits, a larger quotient never gets a smaller
  // result. Requires that d is not zero.
  friend constexpr double ratio(Wrapping n, Wrapping d) {
    return static_cast<double>(static_cast<long double>(n.value_) /
                               static_cast<long double>(d.value_));
  }

 private:
  constexpr std::uint64_t bits() const { return static_cast<std::uint64_t>(value_); }

  T value_ = 0;
};

}  // namespace seamfuzz
