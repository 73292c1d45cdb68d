#include "analysis/formula/interval.hpp"

#include <gtest/gtest.h>
#include <seamfuzz/numbers/dyadic.hpp>

#include "fuzz/generators/random.hpp"

namespace seamfuzz::analysis {
namespace {

bool encloses(Interval range, const Dyadic& x) {
  return (range.low == -INFINITY || (std::isfinite(range.low) && Dyadic(range.low) <= x)) &&
         (range.high == INFINITY || (std::isfinite(range.high) && x <= Dyadic(range.high)));
}

TEST(Interval, EnclosesTheExactResultsFromTheLeastDoubleToTheGreatest) {
  fuzz::Random random(1);
  const auto number = [&] {
    const std::array numbers{0.0,
                             random.scale(0x1p-1074, 0x1p-1000),
                             random.scale(0x1p-600, 0x1p600),
                             random.scale(0x1p1000, 0x1.fp1023),
                             random.scale(0.5, 4),
                             std::ldexp(random.between(1, 9), random.between(-1074, 1019)),
                             static_cast<double>(random.between(1, 1 << 28))};
    return random.pick(numbers) * random.sign();
  };
  for (int i = 0; i < 20000; ++i) {
    const double x = number();
    const double y = number();
    const auto around = [&](double z) {
      const double other = random.one_in(2)   ? z
                           : random.one_in(8) ? INFINITY * static_cast<double>(random.sign())
                                              : number();
      return Interval{std::min(z, other), std::max(z, other)};
    };
    const Interval a = around(x);
    const Interval b = around(y);
    SCOPED_TRACE(testing::Message() << std::hexfloat << x << " " << y);
    ASSERT_TRUE(encloses(a + b, Dyadic(x) + Dyadic(y)));
    ASSERT_TRUE(encloses(a * b, Dyadic(x) * Dyadic(y)));
    ASSERT_TRUE(encloses(a.squared(), Dyadic(x) * Dyadic(x)));
    ASSERT_TRUE(encloses({0, error_sum(std::abs(x), std::abs(y))},
                         Dyadic(std::abs(x)) + Dyadic(std::abs(y))));
    ASSERT_TRUE(encloses({0, error_product(std::abs(x), std::abs(y))},
                         Dyadic(std::abs(x)) * Dyadic(std::abs(y))));
    if (x <= 0) continue;
    const auto [low, high] = a.reciprocal(x);
    ASSERT_TRUE(low == -INFINITY || Dyadic(low) * Dyadic(x) <= Dyadic(1));
    ASSERT_TRUE(high == INFINITY || Dyadic(1) <= Dyadic(high) * Dyadic(x));
    const Interval root = Interval{x, x}.root();
    ASSERT_TRUE(Dyadic(root.low) * Dyadic(root.low) <= Dyadic(x) &&
                Dyadic(x) <= Dyadic(root.high) * Dyadic(root.high));
  }
}

TEST(Interval, APowerOfTwoStaysInItsBinade) {
  EXPECT_EQ((Interval{-64, 64} * Interval{0, 64} + Interval{0, 4096}).high, 8192);
}

}  // namespace
}  // namespace seamfuzz::analysis
