// No file of the user's is lost, and no earlier result reads as a later run's.
#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using testing::HasSubstr;

const std::string floats = "run float --op orient --cases 1000 --seed 1";
const std::string permutation = "seamfuzz-out/findings/float-f32-orient-permutation.json";

class Files : public Program {
 protected:
  // Runs the commands while a long campaign is under way as $pid, once it has written the file.
  Outcome during(const std::string& flags, const std::string& file,
                 const std::string& commands) const {
    return shell(R"("$SEAMFUZZ" run exact --op orient --time 10m )" + flags + R"( & pid=$!
        until grep -qs '"cut_short": true' )" +
                 file + "; do sleep 0.02; done; " + commands + "; wait $pid");
  }
};

TEST_F(Files, NoOutputReplacesAnInputByAnyPath) {
  write("mine.py", textbook_orient);
  write("seamfuzz.toml", "seed = 1\n");
  shell(
      R"(cp "$SOURCE/tests/samples/levels/crack.obj" .; ln -s mine.py link; ln mine.py hard; mkdir d)");
  seamfuzz("run mine.py --cases 500");
  const std::string finding = "seamfuzz-out/findings/mine-f64-orient-permutation.json";
  for (const std::string path : {"mine.py", "d/../mine.py", "link", "hard", "seamfuzz.toml"}) {
    expect_refused(("replay " + finding + " mine.py --emit python -o ").append(path), "being read");
    expect_refused("report -o " + path, "being read");
  }
  expect_refused("epsilon --type f32 --level crack.obj --max-edge 5 --html ./crack.obj",
                 "being read");
  EXPECT_EQ(read("mine.py"), textbook_orient);
  EXPECT_EQ(shell(R"(cmp crack.obj "$SOURCE/tests/samples/levels/crack.obj")").code, 0);
}

TEST_F(Files, AnEditedFindingIsNeitherReplacedNorRemovedNorIsACopy) {
  seamfuzz(floats);
  shell("cp " + permutation + " seamfuzz-out/findings/copy.json; echo >>" + permutation);
  const std::string edited = read(permutation);
  EXPECT_THAT(seamfuzz(floats + " --range 5").err, HasSubstr("has been edited"));
  seamfuzz("run exact --op orient --cases 10");
  EXPECT_EQ(read(permutation), edited);
  EXPECT_EQ(shell("ls seamfuzz-out/findings").out,
            "copy.json\nfloat-f32-orient-permutation.json\n");
}

TEST_F(Files, TheFindingsOfAReleaseAreKnownAsUnedited) {
  shell(R"(cp -r "$SOURCE/tests/samples/format-1" old)");
  seamfuzz("run missing.py --out old");
  EXPECT_EQ(seamfuzz("run exact --op orient --cases 10 --out old").code, 0);
  EXPECT_EQ(shell("ls old/findings").out, "");
}

TEST_F(Files, AStrangersResultsAreNotReplacedWhateverTheySay) {
  for (const std::string text : {R"({"format": 1, "scores": [1, 2, 3]})", "{}"}) {
    write("results.json", text);
    expect_refused(floats + " --out .", "its results.json is not one");
    EXPECT_EQ(read("results.json"), text);
  }
}

TEST_F(Files, ARunThatFailsToStartKeepsTheFindingsButNotTheVerdict) {
  for (const std::string fault : {"missing.py", "--range x", "--config missing.toml", "--tiem 5"}) {
    SCOPED_TRACE(fault);
    ASSERT_EQ(seamfuzz(floats + " --fail-on none").code, 0);
    const std::vector<std::string> found = finding_ids();
    EXPECT_EQ(seamfuzz("run " + fault).code, 2);
    EXPECT_EQ(results()["passed"], false);
    EXPECT_EQ(finding_ids(), found);
    EXPECT_NE(read(permutation), "");
    EXPECT_THAT(read("seamfuzz-out/report.html"), HasSubstr("OUT OF DATE"));
    EXPECT_THAT(seamfuzz("report").out, HasSubstr("OUT OF DATE"));
  }
  shell("cp seamfuzz-out/results.json baseline.json");
  EXPECT_EQ(seamfuzz(floats + " --baseline baseline.json").code, 0);
}

TEST_F(Files, MergeRefusesYesterdaysShardsAndWithdrawsItsOwnVerdict) {
  write("mine.py", textbook_orient);
  const std::string shards =
      R"(for i in 1 2; do "$SEAMFUZZ" run mine.py --cases 100 --seed 1 --fail-on none --shard $i/2; done)";
  shell(shards);
  write("mine.py", "def orient(:\n");
  EXPECT_THAT(seamfuzz("merge seamfuzz-out --out whole").err, HasSubstr("tested another mine.py"));
  EXPECT_EQ(results("whole")["passed"], true);
  shell(shards);
  expect_refused("merge seamfuzz-out --out whole", "shard-1-of-2/results.json is out of date");
  EXPECT_EQ(results("whole")["passed"], false);
}

TEST_F(Files, ASecondRunOnOneFolderIsRefusedAndAKilledOneKeepsEarlierFindings) {
  seamfuzz(floats);
  const Outcome outcome = during("", "seamfuzz-out/results.json",
                                 R"("$SEAMFUZZ" run float --cases 10; echo $?; kill -KILL $pid)");
  EXPECT_EQ(outcome.out, "2\n");
  EXPECT_THAT(outcome.err, HasSubstr("another run is using it"));
  EXPECT_NE(read(permutation), "");
  EXPECT_EQ(seamfuzz("run exact --op orient --cases 10").code, 0);
  EXPECT_EQ(shell("ls seamfuzz-out/findings").out, "");
}

TEST_F(Files, ABaselineInTheOutputFolderOutlivesAnUnfinishedRun) {
  seamfuzz(floats + " --out b");
  const std::string baseline = read("b/results.json");
  for (const std::string signal : {"KILL", "TERM"}) {
    std::filesystem::remove(folder / "b/unfinished.json");
    during("--baseline b --out b", "b/unfinished.json", "kill -" + signal + " $pid");
    EXPECT_EQ(read("b/results.json"), baseline);
  }
  EXPECT_EQ(seamfuzz(floats + " --baseline b --out b").code, 0);
  EXPECT_EQ(read("b/replaced-baseline.json"), baseline);
  EXPECT_FALSE(results("b")["baseline"].is_null());
  EXPECT_FALSE(std::filesystem::exists(folder / "b/unfinished.json"));
}

TEST_F(Files, ANewBaselineDoesNotReplaceTheReport) {
  for (const std::string path : {"b/report.html", "./b/report.html", "$PWD/b/report.html"}) {
    expect_refused("run float --cases 10 --out b --update-baseline --baseline " + path,
                   "cannot also be the baseline");
  }
}

TEST_F(Files, EachReaderRefusesWhatIsBeyondItsLimits) {
  std::string key = "a";
  for (int i = 0; i < 4999; ++i) key += ".a";
  write("seamfuzz.toml", key + " = 1");
  expect_refused("run", "unknown key 'a'");
  write("seamfuzz.toml", "[" + key + "." + key + "]");
  expect_refused("run", "the limit of 5,000");

  const auto read_arrays = [&](const std::string& count, const std::string& command) {
    return shell("(printf [; yes [], | head -n " + count +
                 R"(; echo []]) >a.json; ulimit -v 500000; "$SEAMFUZZ" )" + command + " a.json");
  };
  for (const std::string command : {"level", "report"}) {
    const Outcome beyond = read_arrays("20000000", command);
    EXPECT_EQ(beyond.code, 2);
    EXPECT_THAT(beyond.err, HasSubstr("the limit of 20 million"));
  }
  const Outcome within = read_arrays("12000000", "level");
  EXPECT_EQ(within.code, 2);
  EXPECT_THAT(within.err, HasSubstr("not enough memory"));
}

TEST_F(Files, ReplayKeepsOnlyALineForEachFinding) {
  // It starts a process for each case of a user's, which takes time in proportion to its own
  // memory.
  seamfuzz(floats);
  nlohmann::json finding = nlohmann::json::parse(read(permutation));
  finding["illustration"]["map"]["answers"].push_back(std::string(1 << 20, 'x'));
  write("large.json", finding.dump());
  const Outcome outcome =
      shell(R"(mkdir many; for i in $(seq 250); do ln large.json many/$i.json; done
      ulimit -v 250000; "$SEAMFUZZ" replay many)");
  EXPECT_THAT(outcome.out, HasSubstr("250 findings replayed")) << outcome.err;
}

}  // namespace
}  // namespace seamfuzz::test
