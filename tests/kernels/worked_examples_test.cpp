// The examples that docs/operations.md works through.
#include <gmock/gmock.h>
#include <seamfuzz/algorithms/area.hpp>
#include <seamfuzz/algorithms/hull.hpp>
#include <seamfuzz/algorithms/intercept.hpp>
#include <seamfuzz/algorithms/point_in_polygon.hpp>
#include <seamfuzz/kernels/integer.hpp>

namespace seamfuzz {
namespace {

using P = Point<double>;
using Ring = std::vector<P>;
constexpr Double k;

const Ring notched{{1, 1}, {6, 1}, {6, 5}, {3, 3}, {1, 5}};

TEST(PointInPolygon, TheNotchIsOutsideAndARayThroughItsVertexIsNotFooled) {
  for (const auto& [p, inside] :
       {std::pair(P{4, 4}, false), std::pair(P{5, 3}, true), std::pair(P{2, 3}, true)}) {
    EXPECT_EQ(ray_casting(k, p, notched), inside);
    EXPECT_EQ(angle_sum(k, p, notched), inside);
    EXPECT_EQ(winding(k, p, notched), inside ? Location::inside : Location::outside);
  }
}

TEST(PointInPolygon, HalfPlaneCutsAwayWhatANotchsEdgesFace) {
  const Ring clockwise(notched.rbegin(), notched.rend());
  // (5,3) is inside, but left of the edge from (1,5) to (3,3).
  EXPECT_FALSE(half_plane(k, {5, 3}, clockwise));
  EXPECT_TRUE(half_plane(k, {3, 2}, clockwise));
}

TEST(PointInPolygon, AColourMapAnswersForThePixelsCentre) {
  const Ring triangle{{0, 0}, {4.25, 0}, {0, 4.25}};
  EXPECT_TRUE(colour_map(k, {2.9, 1.9}, triangle)) << "outside, but (2.5, 1.5) is inside";
  EXPECT_FALSE(colour_map(k, {2.1, 2.1}, triangle)) << "inside, but (2.5, 2.5) is outside";
}

TEST(Shoelace, SumsToTwiceTheAreaWithTheSignOfTheWinding) {
  const Ring rectangle{{0, 0}, {4, 0}, {4, 3}, {0, 3}};
  EXPECT_EQ(shoelace(k, rectangle), 24);
  EXPECT_EQ(shoelace(k, Ring(rectangle.rbegin(), rectangle.rend())), -24);
}

TEST(MonotoneChain, BuildsTheLowerChainAndThenTheUpper) {
  const Ring points{{0, 0}, {1, 3}, {2, 1}, {3, 4}, {4, 0}, {5, 2}, {6, 1}};
  // (5,2) is on the edge from (6,1) to (3,4), and so no strict corner.
  EXPECT_EQ(monotone_chain(k, points), (Ring{{0, 0}, {4, 0}, {6, 1}, {3, 4}, {1, 3}}));
}

TEST(Intercept, OnlyTheSweptTestMeetsAThinWallHeadOnAndEndOn) {
  EXPECT_EQ(swept_intercept(k, {0, 0}, {8, 0}, {2, -1}, {2, 1}), 0.25);
  EXPECT_EQ(parametric_intercept(k, {0, 0}, {8, 0}, {2, -1}, {2, 1}), 0.25);
  EXPECT_EQ(per_frame(k, {0, 0}, {8, 0}, {2, -1}, {2, 1}), std::nullopt);
  EXPECT_EQ(per_frame(k, {0, 0}, {2, 0}, {2, -1}, {2, 1}), 1);
  EXPECT_EQ(swept_intercept(Int32{}, {0, 0}, {8, 0}, {6, 0}, {4, 0}), 0.5);
  EXPECT_EQ(parametric_intercept(k, {0, 0}, {8, 0}, {6, 0}, {4, 0}), std::nullopt);
}

TEST(Hitscan, TakesTheSmallestTAndTheEarlierWallOnATie) {
  const std::vector<Wall<double>> walls{
      {{6, -1}, {6, 1}}, {{2, 3}, {2, 5}}, {{4, -1}, {4, 1}}, {{3, -1}, {5, 1}}};
  const auto hit = hitscan(P{0, 0}, P{8, 0}, walls, [](P from, P to, P a, P b) {
    return swept_intercept(k, from, to, a, b);
  });
  ASSERT_TRUE(hit);
  EXPECT_EQ(hit->wall, 2);
  EXPECT_EQ(hit->t, 0.5);
}

}  // namespace
}  // namespace seamfuzz
