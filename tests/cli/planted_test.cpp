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

TEST_F(Planted, EveryFaultInSpaceIsFound) {
  const std::string run = "run '" SEAMFUZZ_PLANTED_DIR "/planted_space.so' --seed 1 --cases ";
  ASSERT_EQ(seamfuzz(run + "3000").code, 1);
  EXPECT_EQ(results()["runs"].size(), 18);
  std::string left;
  for (const std::string& kernel : clean_kernels()) left += " --only " + kernel;
  if (!left.empty()) seamfuzz(run + "60000" + left);
  EXPECT_THAT(clean_kernels(), testing::IsEmpty());
}

TEST_F(Planted, EveryFaultInAColliderIsFound) {
  const std::string run = "run '" SEAMFUZZ_PLANTED_DIR "/planted_colliders.so' --seed 1 --cases ";
  ASSERT_EQ(seamfuzz(run + "150").code, 1);
  EXPECT_EQ(results()["runs"].size(), 12);
  for (const char* cases : {"1500", "15000"}) {
    std::string left;
    for (const std::string& kernel : clean_kernels()) left += " --only " + kernel;
    if (!left.empty()) seamfuzz(std::string(run).append(cases).append(left));
  }
  EXPECT_THAT(clean_kernels(), testing::IsEmpty());
}

TEST_F(Planted, EachFaultInSpaceOrInAColliderIsWrongOnItsWitness) {
  int checked = 0;
  for (const auto& [source, plugin] : {std::pair("space", "planted_space.so"),
                                       {"space/aside", "planted_space_aside.so"},
                                       {"colliders", "planted_colliders.so"},
                                       {"colliders/aside", "planted_colliders_aside.so"}}) {
    std::ifstream witnesses(std::filesystem::path(SEAMFUZZ_SOURCE_DIR) / "bench/faults" / source /
                            "witnesses.txt");
    for (std::string name, op, points;
         witnesses >> name >> op && std::getline(witnesses, points);) {
      if (name == "#") continue;
      write("points", points);
      const std::string adapter =
          std::string(" '" SEAMFUZZ_PLANTED_DIR "/").append(plugin).append("'");
      for (const char* type : {"f32", "f64", "i32", "i64", "q16"}) {
        const Outcome outcome = seamfuzz(std::string("check ")
                                             .append(op)
                                             .append(" - <points --json --type ")
                                             .append(type)
                                             .append(" --kernel")
                                             .append(adapter));
        if (outcome.code != 0) continue;
        for (const auto check = nlohmann::json::parse(outcome.out);
             const auto& kernel : check["kernels"])
          checked += kernel["kernel"] == name && kernel["right"] == false ? 1 : 0;
      }
    }
  }
  EXPECT_EQ(checked, 45);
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
