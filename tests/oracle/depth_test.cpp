#include "oracle/depth.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "oracle/shots.hpp"

namespace seamfuzz::oracle {
namespace {

using Polygon = std::vector<Point2d>;
constexpr double largest = std::numeric_limits<double>::max();

TEST(Depth, HeightIsOntoTheLongestSide) {
  // The 15-20-25 triangle has twice the area 300.
  EXPECT_EQ(height({0, 0}, {15, 0}, {0, 20}), 12);
  EXPECT_EQ(height({0, 0}, {1, 1}, {5, 5}), 0);
}

TEST(Depth, NeitherUnderflowsNorOverflows) {
  // The height is 2^-1074 / sqrt(2), less than any double.
  EXPECT_EQ(height({0, 0}, {0x1p-1074, 0}, {0, 0x1p-1074}), 0x1p-1074);
  EXPECT_EQ(height({-largest, 0}, {largest, 0}, {0, 0x1p-1074}), 0x1p-1074);
  EXPECT_EQ(distance_to_segment({-largest, 0}, {largest, 0}, {largest, 1}), largest);
}

TEST(Depth, DistanceIsToTheNearestEndOrEdge) {
  EXPECT_EQ(distance_to_segment({2, 3}, {0, 0}, {10, 0}), 3);
  EXPECT_EQ(distance_to_segment({13, 4}, {0, 0}, {10, 0}), 5);
  EXPECT_EQ(distance_to_segment({3, 4}, {0, 0}, {0, 0}), 5);
  EXPECT_EQ(distance_to_ring({1, 4}, Polygon{{0, 0}, {10, 0}, {10, 10}, {0, 10}}), 1);
}

TEST(Depth, NearestEdgeIsFoundWhereEstimatesCannotTell) {
  const Polygon sliver{{-1e9, 0x1p-90}, {1e9, 0x1p-90}, {1e9, -0x1p-100}, {-1e9, -0x1p-100}};
  EXPECT_EQ(distance_to_ring({0.1, 0}, sliver), 0x1p-100);
}

TEST(Depth, SeparationIsTheGapOrTheWayOut) {
  EXPECT_EQ(separation({0, 0}, {10, 0}, {5, 2}, {5, 9}), 2);
  EXPECT_EQ(separation({0, 0}, {10, 0}, {5, -1}, {5, 9}), 1);
  EXPECT_EQ(separation({0, 0}, {10, 0}, {5, 0}, {5, 9}), 0);
}

TEST(Depth, OfAnAreaIsTwiceItsErrorOverThePerimeter) {
  const Polygon square{{0, 0}, {4, 0}, {4, 4}, {0, 4}};
  EXPECT_GE(area_depth(square), 2);
  EXPECT_DOUBLE_EQ(area_depth(square), 2);
  EXPECT_DOUBLE_EQ(area_depth(square, 48, 2), 1);
  EXPECT_EQ(area_depth(square, 16), 0);
}

TEST(Depth, OfAHitIsItsDistanceFromTheWall) {
  const Shot shot{{0, 0}, {16, 0}};
  EXPECT_EQ(intercept(shot, {4, -1}, {4, 1}), 0.25);
  EXPECT_EQ(hit_error(shot, {4, -1}, {4, 1}, 0.5), 4);
  // Along a wall, the middle of it is not where the shot first meets it.
  EXPECT_EQ(hit_error(shot, {12, 0}, {4, 0}, 0.5), 4);
  EXPECT_TRUE(hits_before(shot, {4, -1}, {4, 1}, {7, -1}, {7, 1}));
  EXPECT_FALSE(hits_before(shot, {4, -1}, {4, 1}, {3, -1}, {5, 1}));
  EXPECT_EQ(hit_distance(shot, {4, -1}, {4, 1}, {7, -1}, {7, 1}), 3);
}

TEST(Oracle, ClearTurnDeclinesSlivers) {
  EXPECT_EQ(clear_turn({0, 0}, {4096, 0}, {2048, 1}), Turn::collinear);
  EXPECT_EQ(clear_turn({0, 0}, {4096, 0}, {2048, -2}), Turn::right);
}

TEST(Oracle, RefusesWhatIsNotFinite) {
  EXPECT_THROW(orient({0, 0}, {1, 0}, {NAN, 1}), std::domain_error);
  EXPECT_THROW(height({0, 0}, {INFINITY, 0}, {0, 1}), std::domain_error);
}

TEST(Oracle, TellsSimpleAndConvexRings) {
  const Polygon with_repeat_and_straight{{0, 0}, {2, 0}, {4, 0}, {4, 0}, {4, 4}};
  const Polygon dented{{0, 0}, {4, 0}, {2, 1}, {2, 4}};
  const Polygon bow_tie{{0, 0}, {4, 4}, {4, 0}, {0, 4}};
  const Polygon doubling_back{{0, 0}, {4, 0}, {2, 0}, {2, 4}};
  EXPECT_TRUE(is_convex(with_repeat_and_straight));
  EXPECT_TRUE(is_simple(dented));
  EXPECT_FALSE(is_convex(dented));
  EXPECT_FALSE(is_simple(bow_tie));
  EXPECT_FALSE(is_convex(doubling_back));
  EXPECT_FALSE(is_convex(Polygon{{0, 0}, {1, 1}, {2, 2}}));
}

}  // namespace
}  // namespace seamfuzz::oracle
