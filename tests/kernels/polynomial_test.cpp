// The adaptive kernel's two stages for any polynomial, against Boost's integers.
#include <gtest/gtest.h>

#include <seamfuzz/algorithms/polynomial.hpp>
#include <seamfuzz/kernels/adaptive.hpp>
#include <seamfuzz/kernels/exact.hpp>

#include "fuzz/generators/random.hpp"

namespace seamfuzz {
namespace {

// Of degree five. It is zero where x and y are equal, and then every term cancels.
template <class T>
auto quintic(T a, T b, T x, T y) {
  return [=]<class A>(const A&) {
    using N = typename A::Number;
    return (N(x) - N(a)) * (N(x) + N(b)) * (N(a) - N(b)) * N(a) * N(y) -
           N(y) * (N(b) + N(y)) * N(a) * (N(y) - N(a)) * (N(a) - N(b));
  };
}

template <class T>
void expect_sign_of_quintic(T a, T b, T x, T y) {
  const auto polynomial = quintic(a, b, x, y);
  ASSERT_EQ(polynomial_sign(Adaptive<T>{}, polynomial), polynomial_sign(Exact<T>{}, polynomial))
      << std::hexfloat << a << " " << b << " " << x << " " << y;
}

TEST(PolynomialSign, IsExactForDoublesOfEverySize) {
  fuzz::Random random(1);
  const auto any = [&] {
    constexpr std::array ends{0.0, DBL_MAX, DBL_MIN, DBL_TRUE_MIN, 1.0};
    const double size = random.one_in(2) ? random.scale(DBL_TRUE_MIN, DBL_MAX) : random.unit();
    return (random.one_in(4) ? random.pick(ends) : size) * random.sign();
  };
  for (int i = 0; i < 4000; ++i) {
    const std::array n{any(), any(), any(), any()};
    expect_sign_of_quintic(n[0], n[1], n[2], n[3]);
    expect_sign_of_quintic(n[0], n[1], n[2], n[2]);
    expect_sign_of_quintic(n[0], n[1], n[2], std::nextafter(n[2], 0.0));
  }
}

TEST(PolynomialSign, IsExactForIntegersThatNoDoubleHolds) {
  fuzz::Random random(1);
  const auto any = [&] { return static_cast<std::int64_t>(random.bits()) >> random.below(16); };
  for (int i = 0; i < 4000; ++i) {
    const std::array n{i == 0 ? INT64_MIN : any(), any(), any()};
    for (const std::int64_t y : {n[2], n[2] ^ 1}) expect_sign_of_quintic(n[0], n[1], n[2], y);
  }
}

TEST(PolynomialSign, TheFilterDecidesAPlainCaseAndDeclinesWhenRoundingErasesIt) {
  using adaptive::Bounded;
  EXPECT_TRUE((Bounded(3.0) * Bounded(2.0) - Bounded(5.0)).has_sure_sign());
  // (1 + e)(1 - e) rounds to 1, which leaves e^2 / 2 of a true -e^2 / 2.
  constexpr double e = 0x1p-30;
  const Bounded erased = Bounded(1 + e) * Bounded(1 - e) - Bounded(1.0) + Bounded(e * e / 2);
  EXPECT_GT(erased.value, 0);
  EXPECT_FALSE(erased.has_sure_sign());
}

}  // namespace
}  // namespace seamfuzz
