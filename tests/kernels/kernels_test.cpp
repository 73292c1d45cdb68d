#include <gtest/gtest.h>
#include <seamfuzz/kernels/canonical.hpp>
#include <seamfuzz/kernels/epsilon.hpp>
#include <seamfuzz/kernels/fixed_point.hpp>
#include <seamfuzz/kernels/fused.hpp>
#include <seamfuzz/kernels/integer.hpp>

#include "fuzz/generators/random.hpp"
#include "oracle/oracle.hpp"

namespace seamfuzz {
namespace {

struct SignMap {
  int false_zeros = 0;
  int opposite_signs = 0;
};

// Kettner et al. (2008): a = (0.5 + i * 2^-53, 0.5 + j * 2^-53) for i and j in 0..255.
SignMap kettner_map(Point<double> b, Point<double> c) {
  SignMap map;
  for (int i = 0; i < 256; ++i) {
    for (int j = 0; j < 256; ++j) {
      const Point<double> a{0.5 + i * 0x1p-53, 0.5 + j * 0x1p-53};
      const Turn exact = oracle::orient(a, b, c);
      const Turn got = Double{}.orient(a, b, c);
      if (exact == Turn::collinear) continue;
      map.false_zeros += got == Turn::collinear ? 1 : 0;
      map.opposite_signs += got == opposite(exact) ? 1 : 0;
    }
  }
  return map;
}

TEST(Textbook, ReproducesKettnersSignMaps) {
  const SignMap first = kettner_map({12, 12}, {24, 24});
  EXPECT_EQ(first.false_zeros, 11300);
  EXPECT_EQ(first.opposite_signs, 672);
  const SignMap second = kettner_map({8.8, 8.8}, {12.1, 12.1});
  EXPECT_EQ(second.false_zeros, 9418);
  EXPECT_EQ(second.opposite_signs, 920);
}

TEST(Textbook, CrossIsTwiceTheAreaWhereverTheApexSlides) {
  // (3,5) and (5,6) lie on a parallel to ab: 4 * 4 - 2 * 2 = 4 * 5 - 2 * 4 = 12.
  EXPECT_EQ(cross(Double{}, {1, 1}, {5, 3}, {3, 5}), 12);
  EXPECT_EQ(cross(Double{}, {1, 1}, {5, 3}, {5, 6}), 12);
  EXPECT_EQ(cross(Int32{}, {1, 1}, {5, 3}, {3, 5}).value(), 12);
  EXPECT_EQ(Float{}.orient({1, 1}, {3, 5}, {5, 3}), Turn::right);
}

TEST(Fused, KeepsTheRoundingErrorOfOneProduct) {
  // (1 + e)^2 = 1 + 2e + e^2 rounds to 1 + 2e, so fusing leaves e^2 where there should be nothing.
  constexpr float e = 0x1p-13F;
  constexpr Point<float> a{0, 0};
  constexpr Point<float> b{1 + e, 1 + e};
  EXPECT_EQ(cross(Fused<float>{}, a, b, b), e * e);
  EXPECT_EQ(Float{}.orient(a, b, b), Turn::collinear);
}

TEST(Epsilon, BandIsOpenAndZeroIsAlwaysCollinear) {
  const Epsilon<double> kernel{2};
  EXPECT_EQ(kernel.orient({0, 0}, {1, 0}, {0, 1.5}), Turn::collinear);
  EXPECT_EQ(kernel.orient({0, 0}, {1, 0}, {0, 2}), Turn::left);
  EXPECT_EQ(kernel.orient({0, 0}, {1, 0}, {0, -2}), Turn::right);
  EXPECT_EQ(Epsilon<double>{0}.orient({0, 0}, {1, 1}, {2, 2}), Turn::collinear);
}

TEST(Canonical, ObeysTheSwapLawWhereTheTextbookBreaksIt) {
  fuzz::Random random(1);
  const auto coordinate = [&] { return static_cast<float>(1000 * random.signed_unit()); };
  int textbook_breaches = 0;
  for (int i = 0; i < 2000; ++i) {
    const Point<float> a{coordinate(), coordinate()};
    const Point<float> b{coordinate(), coordinate()};
    const Point<float> c{a.x + (b.x - a.x) * 0.3F, a.y + (b.y - a.y) * 0.3F};
    ASSERT_EQ(Canonical<Float>{}.orient(a, b, c), opposite(Canonical<Float>{}.orient(b, a, c)));
    textbook_breaches += Float{}.orient(a, b, c) != opposite(Float{}.orient(b, a, c)) ? 1 : 0;
  }
  EXPECT_GT(textbook_breaches, 0);
}

template <class K>
Turn half_square(typename K::Coordinate r) {
  return K{}.orient({-r, -r}, {r, -r}, {r, r});
}

TEST(Integer, WrapsJustBeyondItsStatedRange) {
  // Half the square has the cross product (2R)^2: 46340^2 < 2^31 < 46342^2, and likewise for 2^63.
  EXPECT_EQ(half_square<Int32>(23170), Turn::left);
  EXPECT_EQ(half_square<Int32>(23171), Turn::right);
  EXPECT_EQ(half_square<Integer<>>(1518500249), Turn::left);
  EXPECT_EQ(half_square<Integer<>>(1518500250), Turn::right);
}

constexpr Fixed raw(std::int32_t bits) { return Fixed(Q16{bits}); }

TEST(Fixed, ProductsAreFlooredAndWrap) {
  EXPECT_EQ(raw(3 << 15) * raw(5 << 15), raw(15 << 14));  // 1.5 * 2.5
  EXPECT_EQ(raw(1) * raw(1), raw(0));
  EXPECT_EQ(raw(-1) * raw(1), raw(-1));
  EXPECT_EQ(Fixed(256) * Fixed(128), raw(INT32_MIN));
}

TEST(Fixed, QuotientsTruncateAndSaturate) {
  EXPECT_EQ(Fixed(1) / Fixed(3), raw(21845));
  EXPECT_EQ(Fixed(-1) / Fixed(3), raw(-21845));
  EXPECT_EQ(Fixed(16383) / Fixed(1), Fixed(16383));
  EXPECT_EQ(Fixed(16384) / Fixed(1), raw(INT32_MAX));
  EXPECT_EQ(Fixed(-1) / Fixed(0), raw(INT32_MIN));
  EXPECT_EQ(raw(INT32_MIN) / raw(-1), raw(INT32_MAX));
}

TEST(FixedPoint, LosesACrossProductBelowOneStep) {
  EXPECT_EQ(FixedPoint{}.orient({{0}, {0}}, {{255}, {0}}, {{0}, {256}}), Turn::collinear);
  EXPECT_EQ(FixedPoint{}.orient({{0}, {0}}, {{256}, {0}}, {{0}, {256}}), Turn::left);
}

}  // namespace
}  // namespace seamfuzz
