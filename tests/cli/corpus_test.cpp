#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using testing::HasSubstr;

class Corpus : public Program {
 protected:
  nlohmann::json only_entry() const { return nlohmann::json::parse(shell("cat kept/*.json").out); }
};

TEST_F(Corpus, EarlierFailuresAreReplayedFirstAndAsASuite) {
  seamfuzz("run float --op orient --cases 5000 --seed 1 --corpus kept");
  const std::vector<std::string> found = finding_ids();
  seamfuzz("run float --op orient --cases 1 --seed 2 --corpus kept");
  EXPECT_EQ(finding_ids(), found);
  EXPECT_EQ(results()["runs"][0]["cases"], 1);
  EXPECT_THAT(seamfuzz("replay kept").out,
              HasSubstr(std::to_string(found.size()) + " still failing"));
}

TEST_F(Corpus, LibFuzzerResumesFromItsCasesAndDropsThoseOfNoUse) {
  const std::string run = "run float --op orient --seed 1 --corpus kept --cases ";
  seamfuzz(run + "5000");
  nlohmann::json entry = only_entry();
  EXPECT_GT(entry["learned"].size(), 20);

  // Cases that differ in nothing that guides libFuzzer, and one that fails: the product
  // (1 + e)(1 - e) rounds to 1.
  entry["findings"] = entry["learned"] = nlohmann::json::array();
  for (int i = 0; i < 20; ++i)
    entry["learned"].push_back({{"points", {{600, 600}, {700 + i, 600}, {600, 700 + i}}}});
  entry["learned"].push_back({{"points", {{0, 0}, {1 + 0x1p-13, 1}, {1, 1 - 0x1p-13}}}});
  write("entry", entry.dump());
  shell("cp entry kept/*.json");
  seamfuzz(run + "2");
  EXPECT_THAT(finding_ids(), testing::Contains("float:f32/orient/false-collinear"));

  shell("cp entry kept/*.json");
  seamfuzz(run + "20000");
  const nlohmann::json learned = only_entry()["learned"];
  EXPECT_LT(std::count_if(learned.begin(), learned.end(),
                          [&](const auto& item) {
                            return std::count(entry["learned"].begin(), entry["learned"].end(),
                                              item) > 0;
                          }),
            6);
}

TEST_F(Corpus, RunsAtOnceLoseNoFailureAndLeaveOtherFilesAlone) {
  std::filesystem::create_directory(folder / "kept");
  write("kept/notes.json", "not ours");
  const Outcome outcome = shell(R"(for seed in 1 2 3 4; do
      "$SEAMFUZZ" run float --op orient --cases 3000 --seed $seed --corpus kept --out $seed & done; wait)");
  EXPECT_THAT(outcome.err, HasSubstr("kept/notes.json is left as it is"));
  EXPECT_EQ(shell("cat kept/notes.json; rm kept/notes.json").out, "not ours");
  std::map<std::string, double> deepest;
  for (const std::string out : {"1", "2", "3", "4"}) {
    const nlohmann::json stored = results(out);
    for (const nlohmann::json& finding : stored["findings"]) {
      deepest[finding["id"]] = std::max<double>(deepest[finding["id"]], finding["depth"]);
    }
  }
  const nlohmann::json entry = only_entry();
  ASSERT_EQ(entry["findings"].size(), deepest.size());
  for (const nlohmann::json& finding : entry["findings"])
    EXPECT_EQ(finding["depth"], deepest.at(finding["id"]));
}

}  // namespace
}  // namespace seamfuzz::test
