// Each judge of a scene catches a broken seam, and charges nothing else to it.
#include <gmock/gmock.h>

#include "tests/support/answers.hpp"
#include "tests/support/harness.hpp"

namespace seamfuzz::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

// Each face is `margin` too large; a negative margin makes it too small.
Target grown_by(double margin, Boundary rule = Boundary::closed) {
  return target_of([=](auto kernel) {
    kernel
        .point_in_triangle([=](P p, P a, P b, P c) {
          const bool inside = oracle::point_in_triangle(p, a, b, c) != Location::outside;
          return oracle::distance_to_ring(p, std::array{a, b, c}) < std::abs(margin) ? margin > 0
                                                                                     : inside;
        })
        .boundary(rule);
  });
}

// Two faces on the edge from (0, 0) to (8, 0).
Case on_edge(P p) {
  return {{p, {0, 0}, {8, 0}, {4, 4}, {4, -4}}, Scene::edge, {{1, 2, 3}, {2, 1, 4}}};
}

Case on_t_vertex(P p, P t) {
  return {
      {p, {0, 0}, {8, 0}, {4, 4}, {4, -4}, t}, Scene::t_vertex, {{1, 2, 3}, {5, 1, 4}, {2, 5, 4}}};
}

Case on_fan(P p) {
  return {{p, {0, 0}, {8, 0}, {-4, 6}, {-4, -6}}, Scene::fan, {{1, 2, 3}, {1, 3, 4}, {1, 4, 2}}};
}

TEST(SeamJudge, PassesARightKernelOnEveryScene) {
  for (const P p : {P{3, 0.125}, P{3, 0}, P{0, 0}, P{20, 20}}) {
    for (const Case& scene : {on_edge(p), on_t_vertex(p, {5, 0}), on_fan(p)})
      EXPECT_THAT(verdict_on(grown_by(0), scene), IsEmpty());
  }
}

TEST(SeamJudge, CatchesAGapOnEveryScene) {
  const P p{3, 0.125};
  EXPECT_THAT(verdict_on(grown_by(-0.25), on_edge(p)), ElementsAre("gap@edge", "wrong-answer"));
  EXPECT_THAT(verdict_on(grown_by(-0.25), on_fan(p)), Contains("gap@fan"));
  EXPECT_THAT(verdict_on(grown_by(-0.25), on_t_vertex(p, {5, 0})), Contains("gap@t-vertex"));
  EXPECT_EQ(depth_on(grown_by(-0.25), on_edge(p), Kind::gap), 0.125);
}

TEST(SeamJudge, APointThatTheRimRejectsIsNoGap) {
  EXPECT_THAT(verdict_on(grown_by(-0.25), on_edge({2, 1.875})), ElementsAre("wrong-answer"));
  // Near the seam too, but the rim would have turned it away all the same.
  EXPECT_THAT(verdict_on(grown_by(-0.25), on_edge({0.25, 0.125})), ElementsAre("wrong-answer"));
}

TEST(SeamJudge, CatchesAnOverlapButAllowsTwoClaimsOnAClosedSeam) {
  EXPECT_THAT(verdict_on(grown_by(0.25), on_edge({3, 0.125})),
              ElementsAre("overlap@edge", "wrong-answer"));
  EXPECT_THAT(verdict_on(grown_by(0.25), on_edge({3, 0})), IsEmpty());
  EXPECT_THAT(verdict_on(grown_by(0.25, Boundary::half_open), on_edge({3, 0})),
              ElementsAre("overlap@edge"));
}

TEST(SeamJudge, APointOnAnOpenSeamIsNoGap) {
  EXPECT_THAT(verdict_on(grown_by(-0.25, Boundary::open), on_edge({3, 0})), IsEmpty());
  EXPECT_THAT(verdict_on(grown_by(-0.25, Boundary::half_open), on_edge({3, 0})),
              ElementsAre("gap@edge"));
}

TEST(SeamJudge, ACrackInTheDataIsNeverPutToAKernel) {
  EXPECT_FALSE(grown_by(0).admits(on_t_vertex({5, -0.0625}, {5, -0.125})));
  EXPECT_FALSE(grown_by(0).admits(on_t_vertex({5, 0.0625}, {5, 0.125})));
}

TEST(SeamJudge, FacesThatTrulyOverlapAreSkipped) {
  // A fan that goes twice round its hub.
  const Case twice{{{1, 0.25}, {0, 0}, {8, 0}, {-6, 5}, {2, -8}, {3, 8}, {-6, -5}},
                   Scene::fan,
                   {{1, 2, 3}, {1, 3, 4}, {1, 4, 5}, {1, 5, 6}, {1, 6, 2}}};
  EXPECT_THAT(verdict_on(grown_by(0), twice), ElementsAre("skipped"));
}

// Walls from (-4, 4) to (0, 0) to (4, 4).
Case shot(P from, P to) {
  return {{from, to, {-4, 4}, {0, 0}, {4, 4}}, Scene::corner, {{2, 3}, {3, 4}}};
}

template <class F>
Target segments_by(F f, Boundary rule) {
  return target_of([&](auto kernel) { kernel.segments(f).boundary(rule); });
}

TEST(LeakJudge, AShotThroughACornerLeaksEvenUnderAnOpenConvention) {
  const Case through = shot({0, 3}, {0, -3});
  const auto proper_only = [](P a, P b, P c, P d) {
    return oracle::segments(a, b, c, d) == Contact::cross;
  };
  EXPECT_THAT(verdict_on(segments_by(proper_only, Boundary::open), through),
              ElementsAre("ray-leak@corner"));
  EXPECT_THAT(verdict_on(segments_by(meet, Boundary::closed), through), IsEmpty());
}

TEST(LeakJudge, AShotThatDoesNotGoThroughIsNoLeak) {
  const Target blind = segments_by([](P, P, P, P) { return false; }, Boundary::open);
  EXPECT_THAT(verdict_on(blind, shot({-3, 0}, {3, 0})), IsEmpty())
      << "grazes the corner from outside";
  EXPECT_THAT(verdict_on(blind, shot({0, 3}, {0, 0})), IsEmpty()) << "stops at it";
  EXPECT_THAT(verdict_on(blind, shot({4, 8}, {4, -3})), Not(Contains("ray-leak@corner")))
      << "clips a free end";
}

}  // namespace
}  // namespace seamfuzz::test
