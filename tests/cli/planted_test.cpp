// A short, seeded form of bench/faults/compare.py.
#include <set>

#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

class Planted : public Program {
 protected:
  // The kernels of the last campaign that have no finding.
  std::set<std::string> clean_kernels() const {
    const nlohmann::json stored = results();
    std::set<std::string> kernels;
    for (const nlohmann::json& run : stored["runs"]) kernels.insert(run["kernel"]);
    for (const nlohmann::json& finding : stored["findings"]) kernels.erase(finding["kernel"]);
    return kernels;
  }
};

TEST_F(Planted, EveryFaultIsFound) {
  write("seamfuzz.toml", "seed = 1\n[kernel.orient-rescaling-underflows]\nrange = 'full'\n");
  const std::string run = "run '" SEAMFUZZ_PLANTED_DIR "/planted_faults.so' --cases ";
  ASSERT_EQ(seamfuzz(run + "5000").code, 1);
  EXPECT_GE(results()["runs"].size(), 40U);
  // Only those that are left get the larger budgets.
  for (const char* cases : {"50000", "600000"}) {
    std::string left;
    for (const std::string& kernel : clean_kernels()) left += " --only " + kernel;
    if (!left.empty()) seamfuzz(std::string(run).append(cases).append(left));
  }
  EXPECT_THAT(clean_kernels(), testing::IsEmpty());
}

TEST_F(Planted, NoTwinIsAccused) {
  for (const char* range : {"", " --range full"}) {
    const Outcome outcome =
        seamfuzz("run '" SEAMFUZZ_PLANTED_DIR "/planted_twins.so' --cases 3000 --seed 1" +
                 std::string(range));
    EXPECT_EQ(outcome.code, 0) << outcome.out << outcome.err;
  }
}

TEST_F(Planted, ANegativeZeroIsStoredAndReplayed) {
  const std::string plugin = " '" SEAMFUZZ_PLANTED_DIR "/planted_faults.so'";
  ASSERT_EQ(seamfuzz("run --only hull-negative-zero --cases 50000 --seed 1" + plugin).code, 1);
  EXPECT_THAT(read("seamfuzz-out/results.json"), testing::HasSubstr("-0.0,"));
  EXPECT_EQ(seamfuzz("replay seamfuzz-out" + plugin).code, 1);
  expect_refused("run --only hull-negative-zeros" + plugin, "hull-negative-zero'");
}

}  // namespace
}  // namespace seamfuzz::test
