#include <gtest/gtest.h>
#include <seamfuzz/games/doom.hpp>
#include <seamfuzz/games/mario64.hpp>

#include <array>

#include "fuzz/generators/random.hpp"

namespace seamfuzz {
namespace {

constexpr Point<Q16> at(double x, double y) {
  return {{static_cast<std::int32_t>(x * 65536)}, {static_cast<std::int32_t>(y * 65536)}};
}

TEST(Doom, APointOnAnAxisAlignedWallGoesWithTheLowerCoordinate) {
  EXPECT_EQ(doom::wall_side(at(2, 0), at(2, 8), at(2, 3)),
            doom::wall_side(at(2, 0), at(2, 8), at(1, 3)));
  EXPECT_EQ(doom::wall_side(at(2, 0), at(2, 8), at(2, 3)), doom::back);
  EXPECT_EQ(doom::wall_side(at(0, 2), at(8, 2), at(3, 2)), doom::front);
  EXPECT_EQ(doom::wall_side(at(0, 2), at(8, 2), at(3, 2 + 0x1p-16)), doom::back);
}

TEST(Doom, WallSideFloorsToWholeSquareUnitsAndATieIsBack) {
  // Against the wall (0,0) (3,4) the products are 3y and 4x. At x = 0.24 both floor to 0.
  EXPECT_EQ(doom::wall_side(at(0, 0), at(3, 4), at(0.24, 0)), doom::back);
  EXPECT_EQ(doom::wall_side(at(0, 0), at(3, 4), at(0.25, 0)), doom::front);
  EXPECT_EQ(doom::wall_side(at(0, 0), at(3, 4), at(3, 4)), doom::back);
}

TEST(Doom, ShotSideIsExactWhereTheSignBitsDecide) {
  // One step to the right of the shot's start: the products would both be lost.
  EXPECT_EQ(doom::shot_side(at(0, 0), at(3, 4), at(0x1p-16, -0x1p-16)), doom::front);
  // Zero counts as positive, so here the products decide, and tie.
  EXPECT_EQ(doom::shot_side(at(0, 0), at(3, 4), at(0x1p-16, 0)), doom::back);
}

TEST(Doom, InterceptWrapsAtTwoToThe23SquareUnits) {
  // The denominator is the product of the two lengths: 2048 * 4094 < 2^23 < 2048 * 4098.
  EXPECT_EQ(doom::intercept(at(0, 0), at(2048, 0), at(1024, -2047), at(1024, 2047)), Q16{1 << 15});
  EXPECT_EQ(doom::intercept(at(0, 0), at(2048, 0), at(1024, -2049), at(1024, 2049)), std::nullopt);
  EXPECT_EQ(doom::intercept_fraction(at(0, 0), at(8, 0), at(2, 1), at(6, 1)), Fixed());
}

TEST(Doom, AShotOfAtMostSixteenUnitsIsTestedByItsOwnEnds) {
  // Both shots cross the wall's line at x = 8, and both ends of the wall are to their left.
  EXPECT_EQ(doom::intercept(at(0, 0), at(16, 0), at(8, 1), at(8, 5)), Q16{1 << 15});
  EXPECT_EQ(doom::intercept(at(16, 0), at(0, 0), at(8, 1), at(8, 5)), Q16{1 << 15});
  EXPECT_EQ(doom::intercept(at(0, 0), at(16 + 0x1p-16, 0), at(8, 1), at(8, 5)), std::nullopt);
}

TEST(Doom, AMonsterIsTheDiagonalAcrossTheShot) {
  constexpr Q16 radius{2 << 16};
  const std::array rising{doom::monster(at(8, 8), radius, at(0, 0), at(16, 17))};
  EXPECT_EQ(rising[0].a, at(6, 10));
  EXPECT_EQ(rising[0].b, at(10, 6));
  EXPECT_TRUE(hitscan(at(0, 0), at(16, 17), rising, doom::intercept));
  EXPECT_EQ(doom::monster(at(8, 8), radius, at(0, 16), at(16, 0)).a, at(6, 6));
}

TEST(FixedPoint, ResultsAreTheSameBitsOnEveryMachine) {
  // FNV-1a over 32-bit words. The expected hash is that of a separate model of the same rules in
  // integers of unlimited size.
  fuzz::Random random(1);
  std::uint64_t hash = 0xcbf29ce484222325;
  for (int i = 0; i < 20000; ++i) {
    const auto coordinate = [&](std::int32_t mask) {
      return Q16{(static_cast<std::int32_t>(random.bits() >> 32) >> (i % 16)) & mask};
    };
    const Point<Q16> from{coordinate(~0), coordinate(~0)};
    const Point<Q16> to{coordinate(~0), coordinate(~0)};
    const Point<Q16> a{coordinate(~0xffff), coordinate(~0xffff)};
    const Point<Q16> b{coordinate(~0xffff), coordinate(~0xffff)};
    for (const std::int32_t word : {doom::wall_side(a, b, from) == doom::back ? 1 : 0,
                                    doom::shot_side(from, to, a) == doom::back ? 1 : 0,
                                    doom::intercept_fraction(from, to, a, b).value().raw,
                                    cross(FixedPoint{}, from, to, a).value().raw}) {
      hash = (hash ^ static_cast<std::uint32_t>(word)) * 0x100000001b3;
    }
  }
  EXPECT_EQ(hash, 0xd2eea761bb8d0b84U);
}

TEST(Mario64, APositionIsCutTowardZeroAndRepeats) {
  EXPECT_EQ(mario64::to_cell(-1.9F), -1);
  EXPECT_EQ(mario64::to_cell(65536 + 7.5F), 7);
  EXPECT_EQ(mario64::to_cell(32768.0F), -32768);
  EXPECT_EQ(mario64::to_cell(1e30F), 0);
}

TEST(Mario64, FloorsWindClockwiseAndEndAtTheLevelsBound) {
  const mario64::Floor floor{{-9000, -50}, {0, 50}, {9000, -50}};
  EXPECT_TRUE(mario64::is_on_floor({0, 0}, floor));
  EXPECT_FALSE(mario64::is_on_floor({0, 0}, {floor.a, floor.c, floor.b}));
  for (const float sign : {1.0F, -1.0F}) {
    EXPECT_TRUE(mario64::is_on_floor({sign * 8191.9F, -49}, floor));
    EXPECT_FALSE(mario64::is_on_floor({sign * 8192, -49}, floor));
    EXPECT_TRUE(mario64::is_on_floor({sign * 65536, -49}, floor));
  }
}

TEST(Mario64, ASharedEdgeIsClaimedTwiceAndTheFirstFloorWins) {
  const std::array<mario64::Floor, 2> floors{{{{0, 0}, {0, 8}, {8, 0}}, {{8, 0}, {0, 8}, {8, 8}}}};
  // (4.9, 4.9) is 1.27 units into the second floor, and is cut to (4, 4) on the edge.
  EXPECT_TRUE(mario64::is_on_floor({4.9F, 4.9F}, floors[1]));
  EXPECT_EQ(mario64::find_floor({4.9F, 4.9F}, floors), 0);
  EXPECT_EQ(mario64::find_floor({5, 5}, floors), 1);
  EXPECT_EQ(mario64::find_floor({9, 5}, floors), std::nullopt);
}

}  // namespace
}  // namespace seamfuzz
