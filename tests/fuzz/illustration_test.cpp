#include <gmock/gmock.h>

#include <set>

#include "fuzz/illustration/illustrate.hpp"
#include "fuzz/judging/judge.hpp"
#include "oracle/oracle.hpp"
#include "tests/support/harness.hpp"

namespace seamfuzz::test {
namespace {

using testing::ElementsAre;

Finding illustrated(const Target& target, const Case& input, Kind kind) {
  Finding finding{target.function.name, kind, std::string(name(input.scene)), 1, {}, {}};
  fuzz::judge_alone(target, input, [&](const fuzz::Evaluation& evaluation) {
    const auto failure =
        std::ranges::find(evaluation.verdict().failures, kind, &fuzz::Failure::kind);
    ASSERT_NE(failure, evaluation.verdict().failures.end());
    finding.smallest = evaluation.example(*failure);
  });
  fuzz::illustrate(target, {&finding}, fuzz::Detail::full);
  return finding;
}

TEST(Illustration, TheWorkingShowsWhereRoundingErasesTheTurn) {
  // The determinant is (1 + e)(1 - e) - 1 = -e^2, and with e = 2^-13 the product rounds to 1 in
  // f32.
  constexpr double e = 0x1p-13;
  const Finding finding = illustrated(builtin("float", Type::f32, "orient")[0],
                                      {{{0, 0}, {1 + e, 1}, {1, 1 - e}}}, Kind::false_collinear);
  const Working working = finding.illustration.working.value();
  EXPECT_TRUE(working.diverges);
  ASSERT_EQ(working.steps.size(), 8);
  EXPECT_EQ(working.steps[0], (Step{"t1", "B.x − A.x", "1.00012207031…", "1.00012207031…"}));
  // 2^-26 is 1.490116119384765625e-8.
  EXPECT_EQ(working.steps[2], (Step{"t3", "t1 × t2", "1", "0.999999985098…"}));
  EXPECT_EQ(working.steps[6], (Step{"t7", "t3 − t6", "0", "-1.49011611938…e-8"}));
  EXPECT_EQ(working.steps[7], (Step{"", "t7 < 0 ?", "no", "yes"}));
}

TEST(Illustration, EachCellHoldsTheKernelsSignAndTheLineSplitsTheTrueOnes) {
  const Results results = campaign(builtin("double", Type::f64, "orient"), 4000);
  const Finding& finding = finding_in(results, "wrong-answer");
  const PointMap map = finding.illustration.map.value();
  const Coordinates line = map.lines.at(0);
  const double middle = static_cast<double>(map.rows.size() - 1) / 2;
  std::set<int> agreements;
  for (std::size_t row = 0; row < map.rows.size(); ++row) {
    for (std::size_t column = 0; column < map.rows.size(); ++column) {
      const char cell = map.rows[row][column];
      if (cell == PointMap::not_tried) continue;
      std::vector<Point2d> p = fuzz::case_of(finding.smallest, "").xy();
      const Point2d at{static_cast<double>(column) - middle, middle - static_cast<double>(row)};
      p[map.point].x += at.x * map.pitch[0];
      p[map.point].y += at.y * map.pitch[1];
      const double cross =
          (p[1].x - p[0].x) * (p[2].y - p[0].y) - (p[1].y - p[0].y) * (p[2].x - p[0].x);
      const int sign = static_cast<int>(cross > 0) - static_cast<int>(cross < 0);
      const int exact = static_cast<int>(oracle::orient(p[0], p[1], p[2]));
      EXPECT_EQ(map.answers[PointMap::answer_in(cell)],
                sign == 0 ? "collinear" : (sign > 0 ? "left" : "right"));
      EXPECT_EQ(PointMap::fails_in(cell), sign != exact);
      // The line's ends are stored to a hundredth of a cell.
      const double side =
          (line[2] - line[0]) * (at.y - line[1]) - (line[3] - line[1]) * (at.x - line[0]);
      if (std::abs(side) > 1) agreements.insert(side > 0 ? exact : -exact);
    }
  }
  EXPECT_THAT(agreements, ElementsAre(testing::AnyOf(-1, 1)));
}

TEST(Illustration, EveryBuiltInFindingIsTheMiddleOfItsMapAndHasItsWorking) {
  for (const auto& [kernel, type] : {std::pair("float", Type::f32),
                                     {"fixed-point", Type::q16},
                                     {"doom", Type::q16},
                                     {"mario64", Type::f32}}) {
    for (const Finding& finding : campaign(builtin(kernel, type), 100).findings) {
      SCOPED_TRACE(finding.id());
      const PointMap map = finding.illustration.map.value();
      const char middle = map.rows[map.rows.size() / 2][map.rows.size() / 2];
      EXPECT_TRUE(PointMap::fails_in(middle));
      if (finding.kind == Kind::gap) {
        EXPECT_EQ(map.answers[PointMap::answer_in(middle)],
                  finding.function.signature().has_region() ? "no region" : "no face");
      }
      // A sound method can only be wrong because something was rounded.
      if (finding.function.method == "three-turns" || finding.function.method == "wall-side") {
        EXPECT_TRUE(finding.illustration.working.value().diverges);
      }
    }
  }
}

}  // namespace
}  // namespace seamfuzz::test
