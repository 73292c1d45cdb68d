#include <set>

#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class RunCommand : public Program {};

TEST_F(RunCommand, DoubleFailsInFourClassesAndEveryFindingReplays) {
  const Outcome run = seamfuzz("run double --cases 2000 --seed 7");
  EXPECT_EQ(run.code, 1);
  EXPECT_EQ(run.err, "");
  expect_fits_the_page(run.out);
  const nlohmann::json stored = results();
  EXPECT_EQ(stored["format"], 1);
  EXPECT_EQ(stored["settings"]["seed"], 7);
  std::set<std::string> classes;
  for (const auto& finding : stored["findings"]) classes.insert(finding["class"]);
  EXPECT_THAT(classes, testing::ElementsAre("collinear", "ordering", "seam", "wrong"));

  const std::string all = std::to_string(stored["findings"].size());
  const std::string summary = all + " findings replayed: " + all + " still failing";
  for (const std::string path : {"seamfuzz-out", "seamfuzz-out/findings"}) {
    const Outcome replay = seamfuzz("replay " + path);
    EXPECT_EQ(replay.code, 1);
    EXPECT_THAT(replay.out, HasSubstr(summary));
    EXPECT_THAT(replay.out, Not(testing::ContainsRegex("in part|changed")));
  }
}

TEST_F(RunCommand, EveryKernelFitsThePageWithoutColour) {
  const Outcome run =
      seamfuzz("run --op orient,intercept,point-in-region --cases 50 --fail-on none");
  EXPECT_EQ(run.code, 0);
  EXPECT_THAT(run.out, HasSubstr("seed " + results()["settings"]["seed"].dump()));
  EXPECT_THAT(run.out, Not(HasSubstr("\x1b")));
  expect_fits_the_page(run.out);
  expect_fits_the_page(seamfuzz("list").out);
}

TEST_F(RunCommand, ATerminalGetsProgressAndColourUnlessNoColorIsSet) {
  const std::string in_terminal =
      "TERM=xterm script -qec \"" + with_clock_step(20'000) +
      R"('$SEAMFUZZ' run exact --op orient --time 300ms" /dev/null </dev/null)";
  const Outcome plain = shell("NO_COLOR=1 " + in_terminal);
  EXPECT_THAT(plain.out, HasSubstr("\r["));
  EXPECT_THAT(plain.out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(shell("NO_COLOR= " + in_terminal).out, HasSubstr("\x1b[32m"));
}

TEST_F(RunCommand, TheGateFollowsFailOnAndTolerance) {
  const std::string run = "run double --op segments:parametric --cases 3000 --seed 1 ";
  EXPECT_EQ(seamfuzz(run + "--fail-on crash").code, 0);
  EXPECT_EQ(seamfuzz(run + "--fail-on crash,ordering").code, 1);
  EXPECT_EQ(seamfuzz(run + "--fail-on ordering --tolerance 3000").code, 0);
  EXPECT_EQ(seamfuzz(run + "--fail-on collinear --tolerance 3000").code, 1)
      << "a missed overlap is a fault of logic";
}

TEST_F(RunCommand, ARangeMayStartWithAMinusAndAnEpsilonIsStored) {
  EXPECT_EQ(seamfuzz("run epsilon:f32 --op orient --range -5:20 --epsilon 0.25 --cases 1000").code,
            1);
  EXPECT_EQ(results()["runs"][0]["range"], nlohmann::json({-5, 20}));
  EXPECT_EQ(results()["runs"][0]["epsilon"], 0.25);
  EXPECT_THAT(seamfuzz("replay seamfuzz-out").out, HasSubstr(" 0 passing"));
}

TEST_F(RunCommand, ARerunRemovesOnlyItsOwnStaleFindings) {
  ASSERT_EQ(seamfuzz("run float --op orient --cases 2000 --seed 1").code, 1);
  const std::string findings = "seamfuzz-out/findings/";
  write(findings + "mine.json", "mine");
  write(findings + "float-f32-orient-permutation.json", "edited");
  ASSERT_EQ(seamfuzz("run exact --op orient --cases 100").code, 0);
  EXPECT_EQ(shell("ls -A " + findings).out, "float-f32-orient-permutation.json\nmine.json\n");
}

TEST_F(RunCommand, BadInputIsRefusedInOneLineBeforeAnyFuzzing) {
  write("file", "");
  expect_refused("run duoble", "unknown kernel 'duoble'; did you mean 'double'?");
  expect_refused("run float:i32", "takes f32, not i32");
  expect_refused("run double:f16", "unknown type 'f16'");
  expect_refused("run double double", "named twice");
  expect_refused("run --op orinet", "did you mean 'orient'?");
  expect_refused("run exact --op segments:parametric", "segments:four-turns");
  expect_refused("run --range 0", "is empty");
  expect_refused("run --range 5:1", "is empty");
  expect_refused("run --range nan", "finite");
  expect_refused("run --range 1:inf", "finite");
  expect_refused("run float --range 1e39", "goes beyond f32");
  expect_refused("run fixed-point --range 40000", "goes beyond q16");
  expect_refused("run integer --range 0.1:0.9", "fewer than two i32 values");
  expect_refused("run integer --max-edge 0.5", "less than the spacing");
  expect_refused("run epsilon --range full", "no epsilon is safe");
  expect_refused("run double --epsilon 1", "for the epsilon kernel");
  expect_refused("run --cases 0", "--cases '0'");
  expect_refused("run --cases 10 --time 1s", "not both");
  expect_refused("run --time soon", "--time 'soon'");
  expect_refused("run --seed -1", "--seed '-1'");
  expect_refused("run --jobs 1.5", "--jobs '1.5'");
  expect_refused("run --tolerance nan", "--tolerance 'nan'");
  expect_refused("run --fail-on seams", "did you mean 'seam'?");
  expect_refused("run --frobnicate", "--frobnicate");
  expect_refused("run --out file/below", "cannot write to the output folder");
  expect_refused("rnu", "unknown command 'rnu'");
  EXPECT_FALSE(std::filesystem::exists(folder / "seamfuzz-out"));
}

class ReplayCommand : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    ASSERT_EQ(seamfuzz("run float --op orient --cases 2000 --seed 1").code, 1);
    finding =
        nlohmann::json::parse(read("seamfuzz-out/findings/float-f32-orient-permutation.json"));
  }

  nlohmann::json finding;
};

TEST_F(ReplayCommand, AFindingThatIsGonePasses) {
  finding["kernel"] = finding["run"]["kernel"] = "exact";
  write("fixed.json", finding.dump());
  const Outcome replay = seamfuzz("replay fixed.json");
  EXPECT_EQ(replay.code, 0);
  EXPECT_THAT(replay.out, HasSubstr("The smallest case passes now."));
}

TEST_F(ReplayCommand, BadFilesAreRefused) {
  finding["smallest"]["points"][0][0] = 0.1;
  write("not-f32.json", finding.dump());
  write("short.json", finding.dump().substr(0, 100));
  std::filesystem::create_directory(folder / "empty");
  expect_refused("replay not-f32.json",
                 "the smallest case is not one that float:f32/orient can be given");
  expect_refused("replay short.json", "cannot read short.json: it is cut short");
  expect_refused("replay missing.json", "No such file");
  expect_refused("replay empty", "no findings");
}

}  // namespace
}  // namespace seamfuzz::test
