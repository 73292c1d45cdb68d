#include <gmock/gmock.h>

#include "reports/command_text.hpp"
#include "tests/support/sample_results.hpp"

namespace seamfuzz::reports {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

TEST(Summary, TellsCleanFromNotTested) {
  // The sample has no scenes, so nothing is known about its seams.
  Results results = test::sample_results();
  seamfuzz::Run& other = results.runs.emplace_back(test::sample_results("other").runs[0]);
  EXPECT_THAT(
      summary_text(results, {"out"}, {}),
      ContainsRegex("mine:f64 +wrong; not tested: seam\n.*other:f64 +nothing; not tested: seam\n"));
  EXPECT_THAT(summary_text(results, {"out"}, {}), HasSubstr("No failure was found in other:f64"));
  other.skipped = other.cases;
  EXPECT_THAT(summary_text(results, {"out"}, {}), Not(HasSubstr("No failure")));
}

TEST(Summary, ShowsAFindingWithItsPointsAndACommandToPaste) {
  const std::string text = summary_text(test::sample_results(), {"my out's"}, {});
  EXPECT_THAT(text, ContainsRegex(R"(\(1, 0\) \(0, 2\) \(0.9, 0.2\) +left +exact: right)"));
  EXPECT_THAT(
      text,
      HasSubstr(R"(seamfuzz replay 'my out'\''s/findings/mine-f64-orient-wrong-answer.json')"));
  EXPECT_THAT(text, HasSubstr("FAILED: 1 finding."));
}

TEST(Summary, GuessesNoCauseForResultsThatHaveNoDiagnoses) {
  EXPECT_THAT(summary_text(test::sample_results(), {"out"}, {}),
              HasSubstr("run the campaign again"));
}

TEST(Summary, HasEscapeCodesOnlyWhenAskedFor) {
  const Results hostile = test::sample_results("\x1b[2J\xc2\x9b{}");
  EXPECT_THAT(summary_text(hostile, {"out"}, {}), Not(HasSubstr("\x1b")));
  EXPECT_THAT(summary_text(hostile, {"out"}, {}), HasSubstr(R"(\x1b[2J\u009b{})"));
  EXPECT_THAT(summary_text(test::sample_results(), {"out"}, {true}), HasSubstr("\x1b[31m"));
}

TEST(Summary, MentionsALostWorkerThatNoFindingExplains) {
  Results results = test::sample_results();
  results.runs[0].notes["workers-lost"] = 1;
  EXPECT_THAT(summary_text(results, {"out"}, {}), HasSubstr("lost a worker"));
  results.findings[0].kind = Kind::crash;
  EXPECT_THAT(summary_text(results, {"out"}, {}), Not(HasSubstr("lost a worker")));
}

TEST(Text, ADepthIsNeverShownAsLessThanItIs) {
  EXPECT_EQ(depth_text(0.000131), "0.00014");
  EXPECT_EQ(depth_text(0.5), "0.5");
  EXPECT_EQ(depth_text(9.91e-13), "1e-12");
  EXPECT_EQ(depth_text(2801), "2900");
}

TEST(Text, ProgressFitsTheTerminal) {
  EXPECT_EQ(width(progress_text({0.5, 10, 1234567, 12, std::string(200, 'k')}, 79)), 79);
}

}  // namespace
}  // namespace seamfuzz::reports
