#include <gtest/gtest.h>
#include <seamfuzz/algorithms/point_in_triangle.hpp>
#include <seamfuzz/algorithms/segments.hpp>
#include <seamfuzz/kernels/integer.hpp>

#include <array>

#include "oracle/oracle.hpp"

namespace seamfuzz {
namespace {

// Every four points of a 4 x 4 grid. Nothing rounds there, so each method shows its logic alone.
template <class K, class Check>
void on_every_quadruple(Check check) {
  using T = typename K::Coordinate;
  for (int code = 0; code < 1 << 16; ++code) {
    std::array<PointOf<K>, 4> p{};
    std::array<Point2d, 4> exact{};
    for (std::size_t i = 0; i < 4; ++i) {
      const int x = code >> (4 * i) & 3;
      const int y = code >> (4 * i + 2) & 3;
      p[i] = {static_cast<T>(x), static_cast<T>(y)};
      exact[i] = {static_cast<double>(x), static_cast<double>(y)};
    }
    check(p, exact);
    ASSERT_FALSE(testing::Test::HasFailure()) << "quadruple " << code;
  }
}

template <class K>
class OnAGrid : public testing::Test {};
using DividingOrNot = testing::Types<Double, Int32>;
TYPED_TEST_SUITE(OnAGrid, DividingOrNot, );

TYPED_TEST(OnAGrid, SegmentMethodsMissOnlyWhatTheyAreKnownTo) {
  const TypeParam k;
  on_every_quadruple<TypeParam>([&](const auto& p, const auto& q) {
    const Contact exact = oracle::segments(q[0], q[1], q[2], q[3]);
    const bool parallel =
        (q[1].x - q[0].x) * (q[3].y - q[2].y) == (q[1].y - q[0].y) * (q[3].x - q[2].x);
    EXPECT_EQ(four_turns(k, p[0], p[1], p[2], p[3]), exact);
    EXPECT_EQ(sign_product(k, p[0], p[1], p[2], p[3]), exact == Contact::cross);
    EXPECT_EQ(parametric(k, p[0], p[1], p[2], p[3]), exact != Contact::disjoint && !parallel);
  });
}

TYPED_TEST(OnAGrid, TriangleMethodsMissOnlyWhatTheyAreKnownTo) {
  const TypeParam k;
  on_every_quadruple<TypeParam>([&](const auto& p, const auto& q) {
    const Location exact = oracle::point_in_triangle(q[0], q[1], q[2], q[3]);
    const bool flat = oracle::orient(q[1], q[2], q[3]) == Turn::collinear;
    EXPECT_EQ(three_turns(k, p[0], p[1], p[2], p[3]), exact);
    EXPECT_EQ(barycentric(k, p[0], p[1], p[2], p[3]), exact != Location::outside && !flat);
  });
}

}  // namespace
}  // namespace seamfuzz
