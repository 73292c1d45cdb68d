// Each judge of a single test catches a kernel that is broken in its way, and passes a right one.
#include <gmock/gmock.h>

#include "tests/support/answers.hpp"
#include "tests/support/harness.hpp"

namespace seamfuzz::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const Case left_turn{{{0, 0}, {15, 0}, {0, 20}}};
const Case in_line{{{0, 0}, {1, 1}, {3, 3}}};
const Case repeated{{{0, 0}, {2, 1}, {2, 1}}};

TEST(OrientJudge, PassesARightKernel) {
  for (const Case& input : {left_turn, in_line, repeated}) {
    EXPECT_THAT(verdict_on(orient_by(sign_of), input), IsEmpty());
  }
}

TEST(OrientJudge, CatchesTheOppositeSignAtTheTrianglesHeight) {
  const Target flipped =
      orient_by([](Point2d a, Point2d b, Point2d c) { return -sign_of(a, b, c); });
  EXPECT_THAT(verdict_on(flipped, left_turn), ElementsAre("wrong-answer"));
  EXPECT_EQ(depth_on(flipped, left_turn, Kind::wrong_answer), 12);
}

TEST(OrientJudge, CatchesFalseAndMissedCollinearityAndDegeneracy) {
  EXPECT_THAT(verdict_on(orient_by([](Point2d, Point2d, Point2d) { return 0; }), left_turn),
              ElementsAre("false-collinear"));
  const Target never_zero =
      orient_by([](Point2d a, Point2d b, Point2d c) { return sign_of(a, b, c) < 0 ? -1 : 1; });
  EXPECT_THAT(verdict_on(never_zero, in_line), ElementsAre("missed-collinear", "permutation"));
  EXPECT_THAT(verdict_on(never_zero, repeated), ElementsAre("degenerate", "permutation"));
}

TEST(OrientJudge, CatchesAFaultInOneOrderOnly) {
  const Target moody = orient_by(
      [](Point2d a, Point2d b, Point2d c) { return a.y == 20 && b.x == 0 ? 0 : sign_of(a, b, c); });
  EXPECT_THAT(verdict_on(moody, left_turn), ElementsAre("false-collinear", "permutation"));
}

TEST(OrientJudge, CatchesNaNButTakesTheSignOfInfinity) {
  const Target scaled =
      orient_by([](Point2d a, Point2d b, Point2d c) { return sign_of(a, b, c) * HUGE_VAL; });
  EXPECT_THAT(verdict_on(scaled, in_line), ElementsAre("non-finite"));
  EXPECT_THAT(verdict_on(scaled, left_turn), IsEmpty());
}

TEST(OrientJudge, HoldsAKernelToItsDeclaredConventions) {
  const Target y_down = target_of([](auto kernel) {
    kernel.orient([](Point2d a, Point2d b, Point2d c) { return sign_of(a, b, c) > 0 ? -1 : 1; })
        .left_is_negative()
        .ties_take_a_side();
  });
  for (const Case& input : {left_turn, in_line, repeated}) {
    EXPECT_THAT(verdict_on(y_down, input), IsEmpty());
  }
}

const Case crossing{{{0, 0}, {10, 0}, {5, -1}, {5, 9}}};
const Case t_junction{{{0, 0}, {10, 0}, {5, 0}, {5, 9}}};
const Case overlapping{{{0, 0}, {10, 0}, {5, 0}, {15, 0}}};
const Case point_on_segment{{{0, 0}, {10, 0}, {5, 0}, {5, 0}}};

Target always(Contact answer) {
  return target_of([=](auto kernel) {
    kernel.segments([=](Point2d, Point2d, Point2d, Point2d) { return answer; });
  });
}

TEST(SegmentsJudge, TellsTheKindsOfWrongContact) {
  EXPECT_THAT(verdict_on(always(Contact::cross), crossing), IsEmpty());
  EXPECT_THAT(verdict_on(always(Contact::disjoint), crossing), ElementsAre("wrong-answer"));
  EXPECT_THAT(verdict_on(always(Contact::touch), crossing), ElementsAre("false-collinear"));
  EXPECT_THAT(verdict_on(always(Contact::cross), t_junction), ElementsAre("missed-collinear"));
  EXPECT_THAT(verdict_on(always(Contact::touch), overlapping), ElementsAre("missed-collinear"));
  EXPECT_THAT(verdict_on(always(Contact::disjoint), point_on_segment), ElementsAre("degenerate"));
  EXPECT_EQ(depth_on(always(Contact::disjoint), crossing, Kind::wrong_answer), 1);
}

TEST(SegmentsJudge, AnOverlapClaimedAtARightAngleIsDeep) {
  EXPECT_GT(depth_on(always(Contact::overlap), t_junction, Kind::false_collinear), 4);
}

TEST(SegmentsJudge, ATouchIsAMatterOfConvention) {
  const auto proper_only = [](Boundary rule) {
    return target_of([=](auto kernel) {
      kernel
          .segments([](Point2d a, Point2d b, Point2d c, Point2d d) {
            return oracle::segments(a, b, c, d) == Contact::cross;
          })
          .boundary(rule);
    });
  };
  for (const Case& input : {t_junction, overlapping}) {
    EXPECT_THAT(verdict_on(proper_only(Boundary::open), input), IsEmpty());
    EXPECT_THAT(verdict_on(proper_only(Boundary::closed), input), ElementsAre("missed-collinear"));
  }
}

TEST(TriangleJudge, CatchesAKernelThatAssumesCounterClockwise) {
  const auto inside = [](Point2d p, Point2d a, Point2d b, Point2d c) {
    return sign_of(a, b, p) >= 0 && sign_of(b, c, p) >= 0 && sign_of(c, a, p) >= 0;
  };
  const Case input{{{1, 2}, {0, 0}, {9, 0}, {0, 9}}};
  const Target undeclared =
      target_of([&](auto kernel) { kernel.point_in_triangle(inside).boundary(Boundary::closed); });
  EXPECT_THAT(verdict_on(undeclared, input), ElementsAre("permutation", "wrong-answer"));
  EXPECT_EQ(depth_on(undeclared, input, Kind::wrong_answer), 1);
  // A triangle that is one point has three zero turns with everything.
  EXPECT_THAT(verdict_on(undeclared, {{{0, 5}, {0, 0}, {0, 0}, {0, 0}}}),
              ElementsAre("degenerate"));

  const Target declared = target_of([&](auto kernel) {
    kernel.point_in_triangle(inside).boundary(Boundary::closed).counter_clockwise_only();
  });
  EXPECT_THAT(kinds_in(campaign({declared}, 10000)), IsEmpty());
}

TEST(Judges, NeverAccuseAnExactKernelOfAnyBoundaryConvention) {
  const auto by = [](Boundary rule) {
    return target_of([=](auto kernel) {
      kernel
          .point_in_triangle([=](Point2d p, Point2d a, Point2d b, Point2d c) {
            if (rule == Boundary::half_open) return holds_half_open(p, std::array{a, b, c});
            const Location where = oracle::point_in_triangle(p, a, b, c);
            return where == Location::inside ||
                   (where == Location::boundary && rule == Boundary::closed);
          })
          .boundary(rule);
    });
  };
  for (const Boundary rule : {Boundary::closed, Boundary::open, Boundary::half_open}) {
    EXPECT_THAT(kinds_in(campaign({by(rule)}, 20000)), IsEmpty());
  }
}

}  // namespace
}  // namespace seamfuzz::test
