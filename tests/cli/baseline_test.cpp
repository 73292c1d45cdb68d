#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using testing::HasSubstr;

class Baseline : public Program {
 protected:
  // The textbook formula, with its result passed through an expression of `cross`, `a`, `b` and
  // `c`.
  Outcome run_with(const std::string& result, const std::string& arguments) const {
    write("mine.py", textbook_orient +
                         "textbook = orient\n\ndef orient(a, b, c):\n    cross = textbook(a, b, "
                         "c)\n    return " +
                         result + "\n");
    return seamfuzz("run mine.py --cases 4000 " + arguments);
  }
};

TEST_F(Baseline, TheSameSeedReachesTheSameDepths) {
  // The depths of this function are far from their limits after so few cases.
  const std::string run = "run doom --op intercept --cases 10000 --seed 1";
  seamfuzz(run + " --out old");
  EXPECT_EQ(seamfuzz(run + " --baseline old/results.json").code, 0);
  const nlohmann::json before = results("old")["findings"];
  const nlohmann::json after = results()["findings"];
  ASSERT_EQ(after.size(), before.size());
  for (std::size_t i = 0; i < before.size(); ++i) EXPECT_EQ(after[i]["depth"], before[i]["depth"]);
}

TEST_F(Baseline, OtherSeedsPassAtTheSameBudget) {
  const std::string run = "run double --op orient --cases 20000 ";
  ASSERT_EQ(seamfuzz(run + "--seed 1 --out old").code, 1);
  for (int seed = 2; seed <= 21; ++seed) {
    const Outcome outcome =
        seamfuzz(run + "--baseline old/results.json --seed " + std::to_string(seed));
    EXPECT_EQ(outcome.code, 0) << outcome.out;
  }
}

TEST_F(Baseline, ANewCauseAndAChangedConventionFailAndACureIsListed) {
  ASSERT_EQ(run_with("cross", "--seed 1 --out old").code, 1);
  const auto expect = [&](const std::string& result, int code, const std::string& line) {
    const Outcome outcome = run_with(result, "--seed 1 --baseline old");
    EXPECT_EQ(outcome.code, code) << result;
    EXPECT_THAT(outcome.out, HasSubstr(line));
  };
  expect("cross", 0, "0 new, 0 worse");
  expect("1 if a == b else cross", 1, "new     mine:f64/orient/logic");
  expect("0 if abs(cross) < 1e-6 else cross", 1, "new     mine:f64/orient/absolute-tolerance");
  expect("-cross", 1, "left was positive, and is now negative");
  expect("textbook(*([__import__('fractions').Fraction(x) for x in p] for p in (a, b, c)))", 0,
         "fixed   mine:f64/orient/rounding");
  EXPECT_EQ(results()["baseline"]["findings"][0]["fixed"], true);
}

TEST_F(Baseline, ItsCasesAreReplayedHoweverSmallTheBudget) {
  seamfuzz("run float --op orient --cases 5000 --seed 1 --out old");
  seamfuzz("run float --op orient --cases 1 --seed 2 --baseline old");
  EXPECT_EQ(results()["findings"].size(), results("old")["findings"].size());
  EXPECT_EQ(results()["findings"][0]["status"], "known");
  expect_refused("run float --baseline missing.json", "No such file");
}

TEST_F(Baseline, AKeptSampleOfFormat1OpensWhole) {
  ASSERT_EQ(shell(R"(cp -r "$SOURCE/tests/samples/format-1" old)").code, 0);
  const std::size_t count = results("old")["findings"].size();
  const std::string replayed =
      std::to_string(count) + " findings replayed: " + std::to_string(count) + " still failing";
  for (const std::string path : {"old", "old/findings", "old/corpus"}) {
    EXPECT_THAT(seamfuzz("replay " + path).out, HasSubstr(replayed));
  }
  EXPECT_THAT(seamfuzz("report old --format html").out, HasSubstr("The answers round the failure"));
  const Outcome run =
      seamfuzz("run --config old/seamfuzz.toml --cases 1 --baseline old --corpus old/corpus");
  EXPECT_EQ(run.err, "");
  EXPECT_THAT(run.out, HasSubstr(" 0 fixed"));
  EXPECT_EQ(seamfuzz("merge old --out again").code, 1);
  EXPECT_EQ(results("again")["findings"], results("old")["findings"]);
}

TEST_F(Baseline, WhatALargeToleranceHidesOrMimicsIsNotNew) {
  // The first shows rounding only in a longer run, and the second meets a tiny hull of many points.
  for (const auto& [subject, again] :
       {std::pair{"run double --op point-in-polygon:colour-map", " --cases 49000 --seed 100"},
        {"run epsilon --op hull", " --cases 4900 --seed 116"}}) {
    seamfuzz(std::string(subject) + " --cases 4900 --seed 11 --out old");
    const Outcome outcome = seamfuzz(std::string(subject) + again + " --baseline old");
    EXPECT_EQ(outcome.code, 0) << outcome.out;
  }
}

}  // namespace
}  // namespace seamfuzz::test
