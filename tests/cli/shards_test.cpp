#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using testing::HasSubstr;

const std::string campaign =
    "run float exact --op orient,segments:parametric --cases 6000 --seed 5 ";

class Shards : public Program {
 protected:
  void expect_equal_to_the_whole(const std::string& merged) const {
    seamfuzz(campaign + "--out whole");
    std::array both{results("whole"), results(merged)};
    for (nlohmann::json& stored : both) {
      for (nlohmann::json& run : stored["runs"]) {
        run.erase("seconds");
        run.erase("call_seconds");
      }
    }
    EXPECT_EQ(nlohmann::json::diff(both[0], both[1]).dump(), "[]");
  }
};

TEST_F(Shards, ThreeMergedEqualTheWhole) {
  for (const char* shard : {"1/3 --out a", "2/3 --out b --jobs 1", "3/3 --out c"})
    seamfuzz(campaign + "--shard " + shard);
  EXPECT_EQ(seamfuzz("merge c a b --out merged").code, 1);
  expect_equal_to_the_whole("merged");
  EXPECT_EQ(seamfuzz("merge a b c --out merged --fail-on crash").code, 0);
  EXPECT_EQ(seamfuzz("replay merged/corpus").code, 1);

  expect_refused("merge a c", "shard 2 of 3 is missing");
  expect_refused("merge b", "shards 1, 3 of 3 are missing");
  expect_refused("merge a b b c", "shard 2 of 3 is repeated");
  expect_refused("merge a b c --out a", "which is being merged");
  expect_refused(campaign + "--shard 2/3 --out a", "it holds shard 1 of 3");
  seamfuzz(campaign + "--shard 3/3 --out c --range 10");
  expect_refused("merge a b c", "different campaigns: they differ in the range");
}

TEST_F(Shards, UnderMpirunEachRankFinishesInAFolderOfItsOwn) {
  const Outcome run = shell(
      "OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 mpirun -n 2 --oversubscribe "
      "--mca plm isolated \"$SEAMFUZZ\" " +
      campaign + "--shard auto --out ranks </dev/null");
  EXPECT_EQ(run.code, 0) << run.err;
  EXPECT_EQ(seamfuzz("merge ranks --out merged").code, 1);
  expect_equal_to_the_whole("merged");
}

TEST_F(Shards, AutoReadsEachLauncherAndRefusesTwoThatDisagree) {
  const std::string run =
      R"( "$SEAMFUZZ" run exact --op orient --cases 10 --seed 1 --shard auto >/dev/null; ls seamfuzz-out; rm -r seamfuzz-out)";
  const std::string array =
      "SLURM_ARRAY_TASK_ID=30 SLURM_ARRAY_TASK_MIN=10 SLURM_ARRAY_TASK_COUNT=4 "
      "SLURM_ARRAY_TASK_STEP=10 ";
  EXPECT_EQ(shell("CI_NODE_INDEX=2 CI_NODE_TOTAL=5" + run).out, "shard-2-of-5\n");
  EXPECT_EQ(shell("SLURM_PROCID=0 SLURM_NTASKS=3" + run).out, "shard-1-of-3\n");
  EXPECT_EQ(shell(array + "SLURM_PROCID=0 SLURM_NTASKS=1" + run).out, "shard-3-of-4\n");
  EXPECT_EQ(shell(array + "SLURM_PROCID=1 SLURM_STEP_NUM_TASKS=2" + run).out, "shard-6-of-8\n");
  const std::string mpich = "PMI_RANK=3 PMI_SIZE=4 ";
  const std::string buildkite = "BUILDKITE_PARALLEL_JOB=0 BUILDKITE_PARALLEL_JOB_COUNT=2 ";
  const std::string circle = "CIRCLE_NODE_INDEX=2 CIRCLE_NODE_TOTAL=3 ";
  const std::string step = "SLURM_PROCID=0 SLURM_STEP_NUM_TASKS=";
  EXPECT_EQ(shell(mpich + step + "1" + run).out, "shard-4-of-4\n");
  EXPECT_EQ(shell(mpich + step + "2 SLURM_STEP_NUM_NODES=2" + run).out, "shard-4-of-4\n");
  EXPECT_EQ(shell(circle + run).out, "shard-3-of-3\n");
  EXPECT_EQ(shell(buildkite + mpich + run).out, "shard-4-of-8\n");
  EXPECT_THAT(shell(mpich + step + "4" + run).err, HasSubstr("two launchers that disagree"));
  EXPECT_THAT(shell(buildkite + circle + run).err, HasSubstr("two launchers that disagree"));
  EXPECT_THAT(shell(array + "SLURM_ARRAY_TASK_MAX=90" + run).err, HasSubstr("without gaps"));
  expect_refused("run --shard 0/2 --seed 1", "from 1 to 2");
  expect_refused("run --shard 1/2", "needs a --seed");
}

TEST_F(Shards, TimedOnesTryDifferentCasesAndOneThatWasCutShortFailsTheMerge) {
  for (const char* shard : {"1/2", "2/2"})
    shell(with_clock_step(100) +
          "\"$SEAMFUZZ\" run float --op orient --time 100ms --seed 1 --fail-on none --shard " +
          shard);
  nlohmann::json second = results("seamfuzz-out/shard-2-of-2");
  EXPECT_NE(results("seamfuzz-out/shard-1-of-2")["findings"][0]["deepest"],
            second["findings"][0]["deepest"]);
  EXPECT_EQ(seamfuzz("merge seamfuzz-out").code, 0);
  second["cut_short"] = true;
  write("seamfuzz-out/shard-2-of-2/results.json", second.dump());
  EXPECT_EQ(seamfuzz("merge seamfuzz-out").code, 1);
}

}  // namespace
}  // namespace seamfuzz::test
