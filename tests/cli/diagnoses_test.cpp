#include <map>
#include <set>

#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Diagnoses : public Program {
 protected:
  // By kernel.
  std::map<std::string, std::set<std::string>> causes() const {
    std::map<std::string, std::set<std::string>> found;
    for (const nlohmann::json& diagnosis : diagnoses())
      found[diagnosis["kernel"]].insert(diagnosis["cause"]);
    return found;
  }

  nlohmann::json diagnoses() const { return results()["diagnoses"]; }

  nlohmann::json diagnosis_of(const std::string& cause) const {
    for (const nlohmann::json& diagnosis : diagnoses()) {
      if (diagnosis["cause"] == cause) return diagnosis;
    }
    ADD_FAILURE() << "no " << cause << " in " << diagnoses();
    return {};
  }

  // The textbook formula, with its result passed through an expression of `cross`, `a`, `b` and
  // `c`.
  void write_orient(const std::string& result) const {
    write("mine.py", textbook_orient +
                         "textbook = orient\n\ndef orient(a, b, c):\n    cross = textbook(a, b, "
                         "c)\n    return " +
                         result + "\n");
  }

  void write_shot_with_tolerance() const {
    write("geometry.h", R"(#include <cmath>
#include <optional>
template <class P> std::optional<float> shoot(P f, P t, P a, P b) {
  const float rx = t.x - f.x, ry = t.y - f.y, sx = b.x - a.x, sy = b.y - a.y;
  const float den = rx * sy - ry * sx;
  if (std::fabs(den) < 3e-5f) return std::nullopt;
  const float u = ((a.x - f.x) * sy - (a.y - f.y) * sx) / den;
  const float v = ((a.x - f.x) * ry - (a.y - f.y) * rx) / den;
  return u < 0 || u > 1 || v < 0 || v > 1 ? std::nullopt : std::optional(u);
})");
    write("game.cpp", R"(#include <seamfuzz/adapter.hpp>
#include "geometry.h"
SEAMFUZZ_KERNEL(k, "game", float) { k.intercept(shoot<seamfuzz::Point<float>>); })");
  }
};

TEST_F(Diagnoses, TheBuiltInKernelsHaveTheCausesThatTheyWereBuiltWith) {
  seamfuzz("run float epsilon fixed-point adaptive --op orient --cases 10000 --seed 1");
  EXPECT_THAT(causes()["float"], ElementsAre("rounding"));
  EXPECT_THAT(causes()["epsilon"], ElementsAre("absolute-tolerance"));
  EXPECT_THAT(causes()["fixed-point"], ElementsAre("overflow", "underflow"));
  EXPECT_THAT(causes()["adaptive"], ElementsAre());
  const double epsilon = results()["runs"][1]["epsilon"];
  EXPECT_NEAR(diagnosis_of("absolute-tolerance")["constant"].get<double>(), epsilon,
              0.05 * epsilon);

  seamfuzz("run double --op area --cases 10000 --seed 1");
  EXPECT_THAT(causes()["double"], ElementsAre("cancellation", "rounding"));
}

TEST_F(Diagnoses, ADivisionThatRoundsOnSmallWholeNumbersIsNoFaultOfLogic) {
  write("mine.py", R"(
SEAMFUZZ = {"point_in_triangle": {"degenerate": "excluded", "boundary": "closed"}}
def point_in_triangle(p, a, b, c):
    def cross(o, u, v): return (u[0] - o[0]) * (v[1] - o[1]) - (u[1] - o[1]) * (v[0] - o[0])
    whole = cross(a, b, c)
    if whole == 0: return False
    u, v = cross(a, p, c) / whole, cross(a, b, p) / whole
    return u >= 0 and v >= 0 and 1 - u - v >= 0
)");
  const Outcome outcome = seamfuzz("run mine.py --cases 4000 --seed 1 --fail-on logic,crash");
  EXPECT_EQ(outcome.code, 0) << outcome.out << outcome.err;
  EXPECT_THAT(causes()["mine"], ElementsAre("rounding"));
}

TEST_F(Diagnoses, ARareFaultOfLogicIsFoundAmongRoundingOfTheSameKind) {
  write_orient("1 if a[0] == b[0] == c[0] and a[1] < c[1] < b[1] else cross");
  EXPECT_EQ(seamfuzz("run mine.py --cases 4000 --seed 1 --fail-on logic").code, 1);
  EXPECT_THAT(causes()["mine"], ElementsAre("logic", "rounding"));
  EXPECT_EQ(diagnosis_of("logic")["fails"], true);
  EXPECT_EQ(diagnosis_of("rounding")["fails"], false);
  const nlohmann::json findings = results()["findings"];
  for (const nlohmann::json& finding : findings) {
    if (finding["kind"] != "missed-collinear") continue;
    EXPECT_EQ(finding["causes"], nlohmann::json({"logic", "rounding"}));
  }
  EXPECT_THAT(seamfuzz("replay seamfuzz-out/diagnoses/mine-f64-orient-logic.json mine.py").out,
              HasSubstr("1 still failing"));
  // The gate can be changed afterwards.
  EXPECT_EQ(seamfuzz("merge seamfuzz-out --out again --fail-on narrowing").code, 0);
}

TEST_F(Diagnoses, AnAnswerThatDependsOnEarlierCallsIsNotBlamedOnThePoints) {
  write("mine.py", "SEAMFUZZ = {'type': 'i32'}\ncalls = []\n" + textbook_orient +
                       "textbook = orient\ndef orient(a, b, c):\n    calls.append(0)\n"
                       "    return 1 if len(calls) > 5000 else textbook(a, b, c)\n");
  seamfuzz("run mine.py --cases 3000 --seed 1");
  EXPECT_THAT(causes()["mine"], ElementsAre("state"));
}

TEST_F(Diagnoses, AToleranceGetsItsConstantAndItsLineInTheUsersHeader) {
  write_shot_with_tolerance();
  const Outcome run =
      shell("GITHUB_ACTIONS=true \"$SEAMFUZZ\" run game.cpp --cases 10000 --seed 1");
  EXPECT_THAT(causes()["game"], ElementsAre("absolute-tolerance", "logic", "rounding"));
  const nlohmann::json tolerance = diagnosis_of("absolute-tolerance");
  EXPECT_EQ(tolerance["constant"], 3e-5);
  EXPECT_EQ(tolerance["where"]["file"], "geometry.h");
  EXPECT_EQ(tolerance["where"]["line"], 6);
  EXPECT_THAT(run.out, HasSubstr("if (std::fabs(den) < 3e-5f)"));
  EXPECT_THAT(run.out, HasSubstr("::error file=geometry.h,line=6,"));
  EXPECT_THAT(seamfuzz("report --format sarif").out, HasSubstr(R"("uri": "geometry.h")"));
}

TEST_F(Diagnoses, WithoutATracedBuildTheConstantIsStillEstimated) {
  write_shot_with_tolerance();
  write("game.cpp", "#ifndef __OPTIMIZE__\n#error no debug builds\n#endif\n" + read("game.cpp"));
  const Outcome run = seamfuzz("run game.cpp --cases 10000 --seed 1");
  EXPECT_THAT(run.err, HasSubstr("its traced build fails: error: no debug builds"));
  EXPECT_EQ(diagnosis_of("absolute-tolerance")["where"], nullptr);
  EXPECT_EQ(diagnosis_of("absolute-tolerance")["constant"], 3e-5);
  EXPECT_THAT(
      seamfuzz("run game.cpp --cxxflags=-O1 --cases 1 --baseline seamfuzz-out --out next").out,
      HasSubstr("was built with the flags"));
}

TEST_F(Diagnoses, ShapesCanBeKeptOut) {
  write("seamfuzz.toml", "min-angle = 10\n");
  seamfuzz("run float --op point-in-triangle:three-turns --min-edge 5 --cases 5000 --seed 1");
  const nlohmann::json findings = results()["findings"];
  ASSERT_FALSE(findings.empty());
  for (const nlohmann::json& finding : findings) {
    // A wrong sign reaches 2e-4 from an edge, and that over sin 5° beyond a corner.
    EXPECT_LT(finding["depth"], 0.005);
    const nlohmann::json& points = finding["smallest"]["points"];
    for (const nlohmann::json& call : finding["smallest"]["calls"]) {
      for (std::size_t i = 0; i < 3; ++i) {
        const std::vector<double> a = points[call["points"][1 + i].get<std::size_t>()];
        const std::vector<double> b = points[call["points"][1 + (i + 1) % 3].get<std::size_t>()];
        EXPECT_GE(std::hypot(a[0] - b[0], a[1] - b[1]), 5);
      }
    }
  }
  expect_refused("run float --min-angle 75", "less than 60 degrees");
  expect_refused("run float --min-edge 5000 --op area --cases 10", "no case was judged");
  expect_refused("run float --fail-on logik", "logic");
}

TEST_F(Diagnoses, OrdinaryDepthLeavesSliversOut) {
  seamfuzz("run float --op point-in-triangle:three-turns --cases 20000 --seed 1");
  EXPECT_GT(diagnosis_of("rounding")["depth"], 10);
  EXPECT_GT(diagnosis_of("rounding")["ordinary_depth"], 1e-5);
  EXPECT_LT(diagnosis_of("rounding")["ordinary_depth"], 0.05);
}

TEST_F(Diagnoses, AKnownCauseIsWorseOnceItFailsWhereTheBaselinePassed) {
  const auto run = [&](const std::string& result, const std::string& arguments) {
    write_orient(result);
    return seamfuzz("run mine.py --cases 4900 " + arguments);
  };
  const std::string flawed = "1 if a == b == c else 0 if abs(cross) < 1e-6 else cross";
  ASSERT_EQ(run(flawed, "--seed 1 --update-baseline").code, 0);
  const std::string gated = "--seed 2 --baseline seamfuzz-baseline.json";
  EXPECT_EQ(run("1 if a == b == c else 0 if abs(cross) < 1e-6 else textbook(b, c, a)", gated).code,
            0);
  EXPECT_THAT(run("1 if a == b == c else 0 if abs(cross) < 1e-4 else cross", gated).out,
              HasSubstr("worse   mine:f64/orient/absolute-tolerance"));
  const Outcome dropped = run("1 if a == b else 0 if abs(cross) < 1e-6 else cross", gated);
  EXPECT_EQ(dropped.code, 1);
  EXPECT_THAT(dropped.out, HasSubstr("worse   mine:f64/orient/logic"));
  EXPECT_THAT(dropped.out, Not(HasSubstr("worse   mine:f64/orient/absolute-tolerance")));
}

TEST_F(Diagnoses, UpdatingABaselineKeepsTheFunctionsThatWereNotRun) {
  write("seamfuzz.toml", "baseline = 'kept.json'\ncases = 3000\n");
  ASSERT_EQ(seamfuzz("run float --op orient --update-baseline").code, 0);
  EXPECT_EQ(seamfuzz("run float --op orient,area").code, 1);
  ASSERT_EQ(seamfuzz("run float --op area --update-baseline").code, 0);
  EXPECT_EQ(seamfuzz("run float --op orient,area --seed 3").code, 0);
  write("notes.txt", "mine");
  expect_refused("run float --baseline notes.txt --update-baseline", "not valid JSON");
  EXPECT_EQ(read("notes.txt"), "mine");
  expect_refused("run float --update-baseline --shard 1/2 --seed 1",
                 "a shard cannot be a baseline");
}

TEST_F(Diagnoses, ABaselineWithoutThemGatesFindingsByTheirDepth) {
  const std::string run = "run float --op orient --cases 5000 --seed 1";
  seamfuzz(run);
  nlohmann::json old = results();
  old.erase("diagnoses");
  for (nlohmann::json& finding : old["findings"]) finding["deepest"]["depth"] = 1e-9;
  write("old.json", old.dump());
  const Outcome outcome = seamfuzz(run + " --baseline old.json");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.out, HasSubstr("worse   float:f32/orient/wrong-answer"));
  EXPECT_THAT(outcome.out, HasSubstr("The baseline has no diagnoses"));
}

}  // namespace
}  // namespace seamfuzz::test
