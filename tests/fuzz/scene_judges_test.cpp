// Each judge of a scene catches a broken seam, and charges nothing else to it.
#include <gmock/gmock.h>

#include "fuzz/generators/random.hpp"
#include "fuzz/judging/laws.hpp"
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
        .point_in_triangle([=](Point2d p, Point2d a, Point2d b, Point2d c) {
          const bool inside = oracle::point_in_triangle(p, a, b, c) != Location::outside;
          return oracle::distance_to_ring(p, std::array{a, b, c}) < std::abs(margin) ? margin > 0
                                                                                     : inside;
        })
        .boundary(rule);
  });
}

// Two faces on the edge from (0, 0) to (8, 0).
Case on_edge(Point2d p) {
  return {{p, {0, 0}, {8, 0}, {4, 4}, {4, -4}}, Scene::edge, {{1, 2, 3}, {2, 1, 4}}};
}

Case on_t_vertex(Point2d p, Point2d t) {
  return {
      {p, {0, 0}, {8, 0}, {4, 4}, {4, -4}, t}, Scene::t_vertex, {{1, 2, 3}, {5, 1, 4}, {2, 5, 4}}};
}

Case on_fan(Point2d p) {
  return {{p, {0, 0}, {8, 0}, {-4, 6}, {-4, -6}}, Scene::fan, {{1, 2, 3}, {1, 3, 4}, {1, 4, 2}}};
}

TEST(SeamJudge, PassesARightKernelOnEveryScene) {
  for (const Point2d p : {Point2d{3, 0.125}, Point2d{3, 0}, Point2d{0, 0}, Point2d{20, 20}}) {
    for (const Case& scene : {on_edge(p), on_t_vertex(p, {5, 0}), on_fan(p)}) {
      EXPECT_THAT(verdict_on(grown_by(0), scene), IsEmpty());
    }
  }
}

TEST(SeamJudge, CatchesAGapOnEveryScene) {
  const Point2d p{3, 0.125};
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

TEST(SeamJudge, FacesThatAreFoldedOverEachOtherMayBothOwnAPointOfTheirEdges) {
  // The first and the last face both lie above the line y = -x, and the point is on it.
  const Case folded{{{-0.5, 0.5}, {0, 0}, {2, 0}, {-1, 1}, {1, -1}, {1, 0}},
                    Scene::t_vertex,
                    {{1, 2, 3}, {4, 2, 5}, {4, 5, 3}}};
  EXPECT_THAT(verdict_on(grown_by(0, Boundary::half_open), folded), IsEmpty());
}

// Walls from (-4, 4) to (0, 0) to (4, 4).
Case shot(Point2d from, Point2d to) {
  return {{from, to, {-4, 4}, {0, 0}, {4, 4}}, Scene::corner, {{2, 3}, {3, 4}}};
}

template <class F>
Target segments_by(F f, Boundary rule) {
  return target_of([&](auto kernel) { kernel.segments(f).boundary(rule); });
}

TEST(LeakJudge, AShotThroughACornerLeaksEvenUnderAnOpenConvention) {
  const Case through = shot({0, 3}, {0, -3});
  const auto proper_only = [](Point2d a, Point2d b, Point2d c, Point2d d) {
    return oracle::segments(a, b, c, d) == Contact::cross;
  };
  EXPECT_THAT(verdict_on(segments_by(proper_only, Boundary::open), through),
              ElementsAre("ray-leak@corner"));
  EXPECT_THAT(verdict_on(segments_by(meet, Boundary::closed), through), IsEmpty());
}

TEST(LeakJudge, AShotThatDoesNotGoThroughIsNoLeak) {
  const Target blind =
      segments_by([](Point2d, Point2d, Point2d, Point2d) { return false; }, Boundary::open);
  EXPECT_THAT(verdict_on(blind, shot({-3, 0}, {3, 0})), IsEmpty())
      << "grazes the corner from outside";
  EXPECT_THAT(verdict_on(blind, shot({0, 3}, {0, 0})), IsEmpty()) << "stops at it";
  EXPECT_THAT(verdict_on(blind, shot({4, 8}, {4, -3})), Not(Contains("ray-leak@corner")))
      << "clips a free end";
}

// Thinks that a point near a line is on its right, whichever way the line is given.
int right_handed(Point2d a, Point2d b, Point2d c) {
  return oracle::height(a, b, c) < 0.25 ? -1 : sign_of(a, b, c);
}

TEST(WalkJudge, CatchesTwoFacesThatSendAnAgentBackAndForth) {
  Case mesh = on_edge({3, 0.125});
  mesh.scene = Scene::mesh;
  EXPECT_THAT(verdict_on(orient_by(right_handed), mesh),
              ElementsAre("walk-cycle@mesh", "wrong-answer"));
  EXPECT_THAT(verdict_on(orient_by(sign_of), mesh), IsEmpty());
}

TEST(WalkJudge, AWalkThatCyclesInExactArithmeticIsNotCharged) {
  // A pinwheel: each of the six faces round the inner triangle sends the walk on to the next.
  const Case pinwheel{
      {{0, 0}, {2, 0}, {-1, 2}, {-1, -2}, {4, 1}, {-3, 5}, {-4, -9}},
      Scene::mesh,
      {{1, 2, 3}, {5, 1, 4}, {5, 2, 1}, {6, 2, 5}, {6, 3, 2}, {4, 3, 6}, {4, 1, 3}}};
  // Wrong about the inner triangle alone, which such a walk never enters.
  const auto inner_fault = [](Point2d a, Point2d b, Point2d c) {
    return a == Point2d{2, 0} && b == Point2d{-1, 2} ? 0 : sign_of(a, b, c);
  };
  std::vector<int> exact;
  for (const Indices& face : pinwheel.parts) {
    for (std::size_t i = 0; i < 3; ++i) {
      exact.push_back(sign_of(pinwheel.at(face[i]), pinwheel.at(face[(i + 1) % 3]), {0, 0}));
    }
  }
  ASSERT_TRUE(fuzz::has_endless_walk(pinwheel, exact, std::vector(exact.size(), 1)));
  EXPECT_THAT(verdict_on(orient_by(sign_of), pinwheel), IsEmpty());
  EXPECT_THAT(verdict_on(orient_by(inner_fault), pinwheel), ElementsAre("false-collinear"));
}

TEST(TransitivityJudge, CatchesSignsThatNoPointsHave) {
  // Of four points in line, three triples are said to be collinear and the fourth to turn.
  const Case in_line{{{0, 0}, {1, 0}, {2, 0}, {3, 0}}};
  const auto one_turns = [](Point2d a, Point2d, Point2d) { return a.x == 1 ? 1 : 0; };
  EXPECT_THAT(verdict_on(orient_by(one_turns), in_line),
              ElementsAre("missed-collinear", "transitivity"));
  // A mirror image is wrong throughout, but is one that real points have.
  const auto mirrored = [](Point2d a, Point2d b, Point2d c) { return -sign_of(a, b, c); };
  EXPECT_THAT(verdict_on(orient_by(mirrored), {{{0, 0}, {5, 0}, {6, 4}, {2, 1}, {0, 7}}}),
              ElementsAre("wrong-answer"));
}

TEST(TransitivityJudge, AcceptsTheSignsOfAnyFivePointsOfAGrid) {
  fuzz::Random random(1);
  for (int i = 0; i < 20000; ++i) {
    Case input;
    while (input.points.size() < 5) {
      input.add(
          Point2d{static_cast<double>(random.below(5)), static_cast<double>(random.below(5))});
    }
    std::vector<int> turns;
    for (const Indices& p : fuzz::subsets(5, 3))
      turns.push_back(sign_of(input.at(p[0]), input.at(p[1]), input.at(p[2])));
    ASSERT_TRUE(fuzz::can_be_real(5, 3, turns));
  }
}

}  // namespace
}  // namespace seamfuzz::test
