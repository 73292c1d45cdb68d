#include <gmock/gmock.h>

#include "oracle/incircle.hpp"
#include "tests/support/harness.hpp"

namespace seamfuzz::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;

int circle_sign(Point2d a, Point2d b, Point2d c, Point2d d) {
  return static_cast<int>(oracle::incircle(std::array{a, b, c, d}));
}

template <class F>
Target incircle_by(F f) {
  return target_of([&](auto kernel) { kernel.incircle(f); });
}

TEST(Incircle, TheOracleKnowsACircleOfRadiusFive) {
  const Point2d a{5, 0}, b{0, 5}, c{-5, 0};
  EXPECT_EQ(circle_sign(a, b, c, {3, -4}), 0);
  EXPECT_EQ(circle_sign(a, b, c, {0, 0}), 1);
  EXPECT_EQ(circle_sign(b, a, c, {0, 0}), -1);
  EXPECT_EQ(circle_sign(a, b, c, {3, std::nextafter(-4.0, -5.0)}), -1);
  // 0.6^2 + 0.8^2 is 1 as typed, and not as stored.
  const std::vector<std::string> typed{"1", "0", "0", "1", "-1", "0", "0.6", "-0.8"};
  EXPECT_EQ(oracle::incircle(oracle::Typed(typed)), Sign::zero);
  EXPECT_NE(circle_sign({1, 0}, {0, 1}, {-1, 0}, {0.6, -0.8}), 0);
}

TEST(Incircle, DepthIsTheLeastDistanceOfAnyPointFromTheOthersCircle) {
  // Through (5,0), (-5,0) and (0,-3) the centre is (0, 8/3) and the radius 17/3, from which (0,5)
  // is 10/3 away. The last point is 2 from the circle of radius 5. Through (0,5), (0,-3) and (-5,0)
  // the centre is
  // (-1,1) and the radius sqrt(17), and (5,0) is sqrt(37) from that centre.
  const std::array<Point2d, 4> points{{{5, 0}, {0, 5}, {-5, 0}, {0, -3}}};
  EXPECT_NEAR(oracle::incircle_depth(points), std::sqrt(37.0) - std::sqrt(17.0), 1e-14);
  // Three points in line have a line for a circle.
  EXPECT_DOUBLE_EQ(
      oracle::incircle_depth(std::array<Point2d, 4>{{{-1, 0}, {1, 0}, {3, 0}, {0, 0x1p-600}}}),
      0x1p-600);
  EXPECT_EQ(oracle::incircle_depth(std::array<Point2d, 4>{{{5, 0}, {0, 5}, {-5, 0}, {3, 4}}}), 0);
}

TEST(Incircle, TheExactKernelsAgreeWithTheOracle) { expect_exact_kernels_agree("incircle"); }

TEST(Incircle, FloatsFailInOrderTiesAndSign) {
  EXPECT_THAT(kinds_in(campaign(builtin("float", Type::f32, "incircle"), 3000)),
              IsSupersetOf({"permutation", "transitivity", "missed-collinear", "false-collinear",
                            "wrong-answer"}));
}

TEST(Incircle, FamiliesAreOnTheCircleOrJustOffIt) {
  const Target target = builtin("exact", Type::f64, "incircle").at(0);
  // One test in eight has a free point.
  EXPECT_GT(share_answering(target, "exactly-cocircular", "on"), 0.7);
  EXPECT_GT(share_answering(target, "axis-aligned", "on"), 0.4);
  EXPECT_LT(share_answering(target, "lattice", "on"), 0.1);
}

TEST(Incircle, EveryOrderIsAsked) {
  const Case square{{{0, 0}, {2, 0}, {2, 2}, {1, 1}}};
  EXPECT_THAT(verdict_on(incircle_by(circle_sign), square), IsEmpty());
  const auto wrong_backwards = [&](Point2d a, Point2d b, Point2d c, Point2d d) {
    return circle_sign(a, b, c, d) *
           (a == square.at(3) && b == square.at(2) && c == square.at(1) ? -1 : 1);
  };
  EXPECT_THAT(verdict_on(incircle_by(wrong_backwards), square),
              ElementsAre("permutation", "wrong-answer"));
}

TEST(Incircle, AFunctionThatIgnoresTheWindingIsRightInItsDomain) {
  const auto either_way = [](Point2d a, Point2d b, Point2d c, Point2d d) {
    return circle_sign(a, b, c, d) * static_cast<int>(oracle::orient(a, b, c));
  };
  const Target declared =
      target_of([&](auto kernel) { kernel.incircle(either_way).counter_clockwise_only(); });
  EXPECT_THAT(kinds_in(campaign({declared}, 3000)), IsEmpty());
  EXPECT_THAT(kinds_in(campaign({incircle_by(either_way)}, 100)),
              testing::Contains("wrong-answer"));
}

}  // namespace
}  // namespace seamfuzz::test
