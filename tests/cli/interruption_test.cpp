#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using testing::HasSubstr;

class Interruption : public Program {
 protected:
  // Starts a long campaign, waits until results.json matches the pattern, and sends it the signal.
  Outcome interrupt(const std::string& kernels, const std::string& pattern,
                    const std::string& signal) const {
    return shell(R"("$SEAMFUZZ" run )" + kernels +
                 R"( --op orient --time 10m --fail-on none & pid=$!
        until grep -qs ')" +
                 pattern + R"(' seamfuzz-out/results.json; do sleep 0.02; done
        cat /proc/$pid/task/$pid/children >workers; kill -)" +
                 signal + " $pid; wait $pid");
  }
};

TEST_F(Interruption, AStopSignalEndsWithFullReportsAndNeverAPass) {
  for (const std::string signal : {"INT", "TERM"}) {
    std::filesystem::remove_all(folder / "seamfuzz-out");
    const Outcome outcome = interrupt("exact", "cut_short", signal);
    EXPECT_EQ(outcome.code, 1);
    EXPECT_THAT(outcome.out, HasSubstr("CUT SHORT"));
    EXPECT_THAT(read("seamfuzz-out/report.html"), HasSubstr("CUT SHORT"));
    EXPECT_EQ(results()["passed"], false);
  }
}

TEST_F(Interruption, AKillLeavesWhatWasFoundAndNoWorker) {
  ASSERT_EQ(interrupt("float", "permutation", "KILL").code, 137);
  EXPECT_EQ(results()["cut_short"], true);
  EXPECT_NE(read("workers"), "");
  // A dead worker is gone, or waits for the system to collect it.
  EXPECT_EQ(shell(R"(for pid in $(cat workers); do
      timeout 20 sh -c "while grep -qs 'State:.[^Z]' /proc/$pid/status; do sleep 0.01; done" || exit 1; done)")
                .code,
            0);
  EXPECT_THAT(seamfuzz("replay seamfuzz-out").out, HasSubstr(" 0 passing"));
  EXPECT_EQ(seamfuzz("run exact --op orient --cases 100").code, 0);
}

TEST_F(Interruption, NoSignalLeavesARunnerACompilerOrATemporaryFile) {
  // Each starts a process of its own that never ends.
  write("runner",
        "echo 'seamfuzz 1'; printf 'function\\tk\\torient\\tf64\\nready\\n'; read -r request\n"
        "sleep 1000 & echo $! >pid; wait\n");
  write("compiler", "[ $1 = --version ] && exit; mktemp; sleep 1000 & echo $! >pid; wait\n");
  write("my.cpp", "");
  for (const std::string kernel : {"--exec 'sh runner; :'", "my.cpp"}) {
    for (const std::string signal : {"INT", "TERM", "KILL"}) {
      const Outcome outcome = shell((R"sh(rm -f pid; mkdir -p tmp
          CXX='sh compiler' TMPDIR=$PWD/tmp env --default-signal "$SEAMFUZZ" run )sh" +
                                     kernel)
                                        .append(R"( & run=$!
          until [ -s pid ]; do sleep 0.01; done; kill -)")
                                        .append(signal)
                                        .append(R"sh( $run; wait $run
          timeout 20 sh -c 'while grep -qs "State:.[^Z]" /proc/$(cat pid)/status || [ -n "$(ls tmp)" ]; do sleep 0.01; done')sh"));
      EXPECT_EQ(outcome.code, 0) << kernel << " " << signal;
    }
  }
}

TEST_F(Interruption, OnAFullDiskWhatWasSavedOpensAndTheSummaryIsStillPrinted) {
  // Room in each file for the first results and report, but not for those with findings.
  const Outcome outcome =
      shell(R"((ulimit -f 120; "$SEAMFUZZ" run float --op orient,segments --cases 2000 --seed 1))");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("cannot write seamfuzz-out/results.json"));
  EXPECT_THAT(outcome.out, HasSubstr("FAILED"));
  EXPECT_THAT(outcome.out, testing::Not(HasSubstr("seamfuzz replay")));
  EXPECT_THAT(seamfuzz("report").out, HasSubstr("CUT SHORT"));
  EXPECT_EQ(shell("ls -A seamfuzz-out").out,
            "corpus\ndiagnoses\nfindings\nreport.html\nresults.json\n");
}

TEST_F(Interruption, SomeoneElsesFilesAreNeverReplaced) {
  write("report.html",
        "<!DOCTYPE html><title>The report of some other program, which is not ours</title>");
  expect_refused("run exact --cases 10 --out .", "its report.html is not one of seamfuzz");
  write("results.json", R"({"passed": 12, "failed": 0})");
  expect_refused("run exact --cases 10 --out .", "its results.json is not one");
}

}  // namespace
}  // namespace seamfuzz::test
