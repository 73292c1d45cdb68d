// A kernel that dies or stalls is a finding, and the campaign goes on.
#include <gmock/gmock.h>
#include <unistd.h>

#include <cstdlib>

#include "fuzz/campaign/campaign.hpp"
#include "tests/support/answers.hpp"
#include "tests/support/harness.hpp"

namespace seamfuzz::test {
namespace {

using testing::Contains;
using testing::ElementsAre;

bool is_fatal(Point2d a, Point2d b) { return a.x > 990 && b.y < -990 && a.y > 990; }

// Meets its end on a few cases, and is wrong in an ordinary way on others.
template <class End>
Target doomed(End end) {
  return target_of([=](auto kernel) {
    kernel.orient([=](Point2d a, Point2d b, Point2d c) {
      if (is_fatal(a, b)) end();
      return oracle::height(a, b, c) < 1e-9 ? 0 : sign_of(a, b, c);
    });
  });
}

void expect_survived(const Target& target, const std::string& kind, const std::string& got) {
  const Results results = campaign({target}, 2000);
  EXPECT_EQ(results.runs.at(0).cases, 2000);
  EXPECT_LT(results.runs.at(0).skipped, 100);
  EXPECT_THAT(kinds_in(results), Contains("false-collinear"));
  const Finding& finding = finding_in(results, kind);
  const Case input = fuzz::case_of(finding.smallest, "");
  EXPECT_TRUE(is_fatal(input.xy()[0], input.xy()[1]));
  EXPECT_EQ(finding.smallest.calls.at(0).got.word, got);
  EXPECT_TRUE(fuzz::replay(target, finding).smallest.failure);
}

TEST(Crash, AnAbortIsAFindingWithItsInput) {
  expect_survived(doomed([] { std::abort(); }), "crash", "SIGABRT");
}

TEST(Crash, SoIsAnExitThatClaimsSuccess) {
  expect_survived(doomed([] { _exit(0); }), "crash", "exit 0");
}

TEST(Crash, SoIsAnException) {
  expect_survived(doomed([] { throw std::runtime_error("no"); }), "crash", "exception: no");
}

TEST(Crash, AnEndlessLoopIsAHangWithItsInput) {
  Target looping = doomed([] {
    for (volatile bool forever = true; forever;) {
    }
  });
  looping.function.hang_seconds = 0.25;
  expect_survived(looping, "hang", "no answer");
}

TEST(Crash, ASlowCallIsNoHang) {
  const Target slow = doomed([] { usleep(2000); });
  EXPECT_THAT(kinds_in(campaign({slow}, 2000)), testing::Not(Contains("hang")));
}

TEST(Crash, IsCountedTheSameForAnyNumberOfJobs) {
  const Target aborting = doomed([] { std::abort(); });
  EXPECT_TRUE(campaign({aborting}, 2000, 3, 1).findings ==
              campaign({aborting}, 2000, 3, 2).findings);
}

TEST(Crash, AKernelThatAlwaysDiesIsShrunkToNothing) {
  const Target hopeless = target_of(
      [](auto kernel) { kernel.orient([](Point2d, Point2d, Point2d) -> int { std::abort(); }); });
  const Results results = campaign({hopeless}, 20);
  EXPECT_THAT(kinds_in(results), ElementsAre("crash"));
  EXPECT_EQ(results.findings.at(0).count, 20);
  EXPECT_THAT(results.findings.at(0).smallest.points, testing::Each(ElementsAre(0, 0)));
}

}  // namespace
}  // namespace seamfuzz::test
