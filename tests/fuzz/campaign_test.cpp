#include <gmock/gmock.h>

#include "fuzz/campaign/campaign.hpp"
#include "fuzz/cases/order.hpp"
#include "tests/support/answers.hpp"
#include "tests/support/harness.hpp"

namespace seamfuzz::test {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::Not;

Results without_times(Results results) {
  for (Run& run : results.runs) run.call_seconds = run.seconds = 0;
  return results;
}

class ExactKernel : public testing::TestWithParam<Type> {};
INSTANTIATE_TEST_SUITE_P(, ExactKernel,
                         testing::Values(Type::f32, Type::f64, Type::i32, Type::i64, Type::q16),
                         [](const auto& test) { return std::string(name(test.param)); });

TEST_P(ExactKernel, HasNoFindingAtTheDefaultOrTheFullRange) {
  for (const Conditions& conditions : {within(1000), Conditions{fuzz::full_range(GetParam())}}) {
    for (const char* kernel : {"exact", "adaptive"}) {
      EXPECT_THAT(kinds_in(campaign(builtin(kernel, GetParam(), "", conditions), 1000)), IsEmpty())
          << kernel;
    }
  }
}

TEST(Campaign, IntegerFailsOnlyInFlawedMethodsUntilAProductOverflows) {
  std::vector<Target> targets = builtin("integer", Type::i32, "", within(1e9));
  // Within ±2^13, three terms of 2^29 * 2^29 fit in 63 bits. Within ±2^19, so do three of 2^20 *
  // 2^41.
  std::erase_if(targets,
                [](const Target& target) { return target.function.signature->degree() > 2; });
  targets.push_back(builtin("integer", Type::i32, "incircle", within(0x1p13)).at(0));
  targets.push_back(builtin("integer", Type::i32, "orient3d", within(0x1p19)).at(0));
  // Within ±1000 no method in space overflows.
  for (const Target& target : builtin("integer", Type::i32)) {
    if (target.function.signature->since == 3) targets.push_back(target);
  }
  const Results results = campaign(targets, 5000);
  EXPECT_THAT(results.findings, Not(IsEmpty()));
  for (const Finding& finding : results.findings) {
    EXPECT_THAT(results.run_of(finding)->flawed, Not(IsEmpty())) << finding.id();
  }
}

TEST(Campaign, Int32FailsOnceHalfTheSquareOverflows) {
  EXPECT_THAT(kinds_in(campaign(builtin("int32", Type::i32, "orient", within(23170)), 50000)),
              IsEmpty());
  EXPECT_THAT(kinds_in(campaign(builtin("int32", Type::i32, "orient", within(24000)), 5000)),
              Contains("wrong-answer"));
}

TEST(Campaign, OneOrderPerEdgeClosesSharedEdgesButNotTJunctions) {
  const Names canonical =
      kinds_in(campaign(builtin("canonical", Type::f32, "point-in-triangle"), 50000));
  EXPECT_THAT(canonical, Not(Contains("gap@edge")));
  EXPECT_THAT(canonical, Contains("gap@t-vertex"));
  EXPECT_THAT(
      kinds_in(campaign(builtin("float", Type::f32, "point-in-triangle:three-turns"), 20000)),
      Contains("gap@edge"));
}

TEST(Campaign, FloatShowsEveryKindButThoseOfTheCrashClass) {
  Results results = campaign(builtin("float", Type::f32), 5000);
  fuzz::join(results, campaign(builtin("float", Type::f32, "decomposition:hertel-mehlhorn"), 1000));
  for (const KindFacts& kind : kind_facts) {
    const auto shown = std::ranges::count(results.findings, kind_named(kind.name), &Finding::kind);
    const bool needs_a_diff = kind.name.starts_with("different-");
    EXPECT_EQ(shown > 0, kind.of_class != Class::crash && !needs_a_diff) << kind.name;
  }
}

TEST(Campaign, DoomsWallSideIsWrongUpToOneOverTheWallsLength) {
  const Results results = campaign(builtin("doom", Type::q16, "orient:wall-side"), 10000);
  const Finding& finding = finding_in(results, "wrong-answer");
  const Case deepest = fuzz::case_of(finding.deepest, "");
  const double length =
      std::hypot(deepest.at(1).x - deepest.at(0).x, deepest.at(1).y - deepest.at(0).y);
  EXPECT_LT(finding.depth(), 1 / length);
  EXPECT_GT(finding.depth(), 0.95 / length);
  EXPECT_THAT(kinds_in(results), Not(Contains("missed-collinear"))) << "ties are its convention";
}

TEST(Campaign, DoomsInterceptOverflowsOnLongWalls) {
  const auto leak_within = [](double reach) {
    return finding_in(campaign(builtin("doom", Type::q16, "intercept", within(reach)), 20000),
                      "ray-leak@room")
        .depth();
  };
  // Within ±1000 no product reaches 2^23, and only lost fractions let a shot out.
  EXPECT_LT(leak_within(1000), 2);
  EXPECT_GT(leak_within(8000), 1000);
}

TEST(Campaign, Mario64IsWrongByMoreThanAUnitButCannotLeakAtAnEdge) {
  const Results results = campaign(builtin("mario64", Type::f32), 30000);
  EXPECT_GT(finding_in(results, "wrong-answer").depth(), 1);
  EXPECT_LE(finding_in(results, "wrong-answer").depth(), std::sqrt(2));
  EXPECT_THAT(kinds_in(results), Not(Contains("gap@edge")));
}

TEST(Campaign, ResultsDependOnTheSeedAndNotOnTheJobs) {
  const std::vector<Target> targets = builtin("float", Type::f32, "segments");
  const Results alone = without_times(campaign(targets, 6000, 7, 1));
  EXPECT_TRUE(alone == without_times(campaign(targets, 6000, 7, 3)));
  EXPECT_FALSE(alone.findings == campaign(targets, 6000, 8, 2).findings);
}

TEST(Campaign, CountsEveryCaseOnceAndGivesLibFuzzerAFifth) {
  for (const std::uint64_t cases : {1U, 7U, 4000U, 10003U}) {
    const auto run = campaign(builtin("double", Type::f64, "orient"), cases).runs.at(0);
    std::uint64_t in_families = 0;
    for (const auto& [family, count] : run.families) in_families += count;
    EXPECT_EQ(run.cases, cases);
    EXPECT_EQ(in_families, cases);
    if (cases < 1000) continue;
    EXPECT_NEAR(static_cast<double>(run.libfuzzer_cases), static_cast<double>(cases) / 5, 2);
    // Only the structure-aware mutator makes these, so it has been linked in.
    EXPECT_GT(run.families.at("mutated"), run.libfuzzer_cases / 2);
  }
}

TEST(Campaign, EveryStoredCaseReplaysAsItWasStored) {
  for (const Target& target : builtin("fma", Type::f32)) {
    const Results results = campaign({target}, 1000);
    EXPECT_THAT(results.findings, Not(IsEmpty()));
    for (const Finding& finding : results.findings) {
      const Replay replay = fuzz::replay(target, finding);
      EXPECT_TRUE(replay.smallest.failure == finding.smallest) << finding.id();
      EXPECT_TRUE(replay.deepest.failure == finding.deepest) << finding.id();
    }
  }
}

TEST(Campaign, ShrinksARoundingFailureToShortDecimals) {
  const Results results = campaign(builtin("double", Type::f64, "orient"), 30000);
  const Case smallest = fuzz::case_of(finding_in(results, "permutation").smallest, "");
  // (1,0) (0,2) (0.9,0.2) is such a failure, and takes ten characters.
  EXPECT_LE(fuzz::written_length(Type::f64, smallest.points), 10);
}

TEST(Campaign, DeepensAFailureToItsKnownLimit) {
  const Target banded = target_of([](auto kernel) {
    kernel.orient([](Point2d a, Point2d b, Point2d c) {
      return oracle::height(a, b, c) < 0.01 ? 0 : sign_of(a, b, c);
    });
  });
  const double depth = finding_in(campaign({banded}, 5000), "false-collinear").depth();
  EXPECT_LT(depth, 0.01);
  EXPECT_GT(depth, 0.0099);
}

TEST(Campaign, MarksAFaultOfLogicButNotOneOfRounding) {
  EXPECT_TRUE(finding_in(campaign(builtin("double", Type::f64, "segments:parametric"), 5000),
                         "missed-collinear")
                  .smallest.logic);
  for (const Finding& finding :
       campaign(builtin("double", Type::f64, "segments:four-turns"), 5000).findings) {
    EXPECT_FALSE(finding.smallest.logic) << finding.id();
  }
}

TEST(Join, GivesTheSameWholeInAnyOrder) {
  const std::vector<Target> targets = builtin("float", Type::f32, "orient");
  const std::array parts{campaign(targets, 1000, 1), campaign(targets, 1000, 2),
                         campaign(targets, 1000, 3)};
  Results forward;
  Results backward;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    fuzz::join(forward, parts[i]);
    fuzz::join(backward, parts[parts.size() - 1 - i]);
  }
  EXPECT_TRUE(without_times(forward) == without_times(backward));
  EXPECT_EQ(forward.runs.at(0).cases, 3000);
  double deepest = 0;
  for (const Results& part : parts) {
    deepest = std::max(deepest, finding_in(part, "permutation").depth());
  }
  EXPECT_EQ(finding_in(forward, "permutation").depth(), deepest);
}

}  // namespace
}  // namespace seamfuzz::test
