// The judges of `intercept` catch a broken kernel, and pass a right one.
#include <gmock/gmock.h>

#include "oracle/shots.hpp"
#include "tests/support/harness.hpp"

namespace seamfuzz::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using Hit = std::optional<double>;

// The true t, and then whatever `spoil` makes of it and the wall's first end.
template <class Spoil>
Target intercept_by(Spoil spoil, Boundary rule = Boundary::closed) {
  return target_of([&](auto kernel) {
    kernel
        .intercept([=](Point2d from, Point2d to, Point2d a, Point2d b) {
          const Hit t = oracle::intercept({from, to}, a, b);
          const bool counts =
              t && (rule == Boundary::closed || oracle::segments(from, to, a, b) == Contact::cross);
          return counts ? spoil(*t, a) : std::nullopt;
        })
        .boundary(rule);
  });
}

const auto unspoilt = [](double t, Point2d) { return Hit(t); };

const Case one_wall{{{0, 0}, {16, 0}, {4, -1}, {4, 1}}};
const Case two_walls{{{0, 0}, {16, 0}, {4, -1}, {4, 1}, {4 + 0x1p-48, -1}, {4 + 0x1p-48, 1}},
                     Scene::walls,
                     {{2, 3}, {4, 5}}};

Case room(Point2d from, Point2d to) {
  return {
      {from, to, {0, 0}, {8, 0}, {8, 8}, {0, 8}}, Scene::room, {{2, 3}, {3, 4}, {4, 5}, {5, 2}}};
}
Case flight(Point2d between) {
  return {{{0, 0}, {8, 0}, {4, -1}, {4, 1}, between}, Scene::flight, {{2, 3}, {0, 4, 1}}};
}

TEST(InterceptJudge, PassesARightKernel) {
  for (const Case& input :
       {one_wall, two_walls, room({4, 4}, {12, 12}), flight({4, 0}), flight({3, 0})}) {
    EXPECT_THAT(verdict_on(intercept_by(unspoilt), input), IsEmpty());
  }
}

TEST(InterceptJudge, AHitMayBe64UlpsFromItsWall) {
  // An ulp of 16 is 2^-48, and the shot is 16 long.
  EXPECT_THAT(
      verdict_on(intercept_by([](double t, Point2d) { return Hit(t + 64 * 0x1p-52); }), one_wall),
      IsEmpty());
  const Target late = intercept_by([](double t, Point2d) { return Hit(t + 128 * 0x1p-52); });
  EXPECT_THAT(verdict_on(late, one_wall), ElementsAre("inaccurate"));
  EXPECT_EQ(depth_on(late, one_wall, Kind::inaccurate), 128 * 0x1p-48);
}

TEST(InterceptJudge, TheBestTOfANarrowTypeIsNotInaccurate) {
  const Target narrow = target_of([](auto kernel) {
    kernel
        .intercept([](Point2d from, Point2d to, Point2d a, Point2d b) {
          const Hit t = oracle::intercept({from, to}, a, b);
          return t ? std::optional(static_cast<float>(*t)) : std::nullopt;
        })
        .boundary(Boundary::closed);
  });
  EXPECT_THAT(kinds_in(campaign({narrow}, 5000)), IsEmpty());
}

TEST(InterceptJudge, CatchesNaN) {
  EXPECT_THAT(verdict_on(intercept_by([](double, Point2d) { return Hit(NAN); }), one_wall),
              ElementsAre("non-finite"));
}

TEST(HitOrderJudge, CatchesTheFurtherWallFirstButAllowsATie) {
  const Target swapped =
      intercept_by([](double t, Point2d a) { return Hit(a.x == 4 ? t + 0x1p-50 : t); });
  EXPECT_THAT(verdict_on(swapped, two_walls), ElementsAre("hit-order@walls"));
  EXPECT_EQ(depth_on(swapped, two_walls, Kind::hit_order), 0x1p-48);
  EXPECT_THAT(verdict_on(intercept_by([](double, Point2d) { return Hit(0.25); }), two_walls),
              IsEmpty());
}

TEST(LeakJudge, AShotLeavesARoomAtACornerOnlyIfItStartsInside) {
  const Target open = intercept_by(unspoilt, Boundary::open);
  EXPECT_THAT(verdict_on(open, room({4, 4}, {12, 12})), ElementsAre("ray-leak@room"));
  EXPECT_THAT(verdict_on(open, room({4, 12}, {12, 4})), IsEmpty());
  EXPECT_THAT(verdict_on(open, room({4, 4}, {8, 8})), IsEmpty());
}

TEST(TunnelJudge, CatchesAWallThatFallsBetweenTwoFrames) {
  EXPECT_THAT(verdict_on(intercept_by(unspoilt, Boundary::open), flight({4, 0})),
              ElementsAre("tunnel@flight"));
  EXPECT_THAT(verdict_on(builtin("double", Type::f64, "intercept:per-frame").at(0), flight({3, 0})),
              Contains("tunnel@flight"));
  EXPECT_THAT(
      verdict_on(builtin("double", Type::f64, "intercept:four-turns").at(0), flight({3, 0})),
      IsEmpty());
}

TEST(TunnelJudge, AFlightRoundTheEndOfAWallIsNoTunnel) {
  for (const Point2d between : {Point2d{4, 5}, Point2d{4, 1}}) {
    EXPECT_THAT(verdict_on(intercept_by(unspoilt, Boundary::open), flight(between)),
                Not(Contains("tunnel@flight")));
  }
}

TEST(InterceptJudge, CountsHitPointsThatLandBehindTheirWall) {
  const Counts notes = campaign(builtin("exact", Type::f32, "intercept"), 5000).runs.at(0).notes;
  // Rounding has no favourite side, and some hit points are exact.
  EXPECT_GT(notes.at("hit-points-behind-wall"), notes.at("hit-points") / 4);
  EXPECT_LT(notes.at("hit-points-behind-wall"), notes.at("hit-points") * 6 / 10);
}

}  // namespace
}  // namespace seamfuzz::test
