// What was released keeps working: its plugins, its flags and its baselines.
#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using testing::HasSubstr;

class Released : public Program {};

TEST_F(Released, APluginBuiltFromItsHeadersRuns) {
  ASSERT_EQ(shell(R"(clang++ -std=c++17 -fPIC -shared -I"$SOURCE/tests/samples/released/include" \
      "$SOURCE/tests/samples/released/plugin.cpp" -o old.so)")
                .code,
            0);
  EXPECT_EQ(seamfuzz("run old.so --cases 2000 --seed 1").code, 1);
  const nlohmann::json runs = results()["runs"];
  ASSERT_EQ(runs.size(), 7);
  for (const nlohmann::json& run : runs) EXPECT_LT(run["skipped"], 1000) << run["op"];
  // Its orient is exact, and its segments miss every contact.
  EXPECT_THAT(finding_ids(), testing::Contains("old:i32/segments/ray-leak@corner"));
  EXPECT_THAT(finding_ids(), testing::Each(testing::Not(HasSubstr("/orient/"))));
  EXPECT_THAT(finding_ids(), testing::Each(testing::Not(HasSubstr("/hull/"))));
}

TEST_F(Released, EachFlagIsStillTaken) {
  shell(
      R"(cp -r "$SOURCE/tests/samples/format-1" old; cp "$SOURCE"/tests/samples/levels/* .; mkdir new)");
  write("mine.py", textbook_orient);
  const std::string flags = " --cxxflags -O1 --ldflags -lm --config old/seamfuzz.toml";
  const std::string runner =
      R"( --exec 'python3 "$SOURCE/fuzz/sources/runners/runner.py" mine.py')";
  const std::vector<std::pair<std::string, int>> commands{
      {"run epsilon:f32" + runner + flags +
           " --derive --only mine --op orient --range -5:5 --max-edge 2 --epsilon 0.1 --cases 100"
           " --engine sweep --seed 1 --jobs 1 --shard 1/1 --out a --corpus old/corpus"
           " --baseline old/results.json --fail-on crash --tolerance 1",
       0},
      {"run exact --op orient --level rooms.wad --map MAP01 --time 50ms", 0},
      {"run exact --op orient --level crack.obj --up y --cases 10", 0},
      {"merge a --out b --fail-on wrong,collinear --tolerance 0", 1},
      {"check orient '1,0 0,2 0.9,0.2' --type f64 --kernel epsilon --epsilon 0.1 --json" + runner +
           flags,
       0},
      {"epsilon --type f32 --range 9 --max-edge 2 --feature-size 1 --lang js --remedy relative "
       "--html e.html --json",
       0},
      {"epsilon --type f32 --level rooms.wad --map MAP01 --check 0", 1},
      {"epsilon --type f64 --level crack.obj --up y --table", 0},
      {"level rooms.wad --map MAP01 --type q16 --crack-width 1 --json", 0},
      {"level crack.obj --up y", 0},
      {"level provinces.bmp --definitions definition.csv --at 0,0", 0},
      {"replay old --kernel mine.py" + runner + flags, 1},
      {"replay old --finding doom:q16/orient:wall-side/permutation --emit cpp --output r.cpp", 0},
      {"report old --format sarif -o r.sarif", 0},
      {"list", 0},
      {"--version", 0}};
  for (const auto& [command, code] : commands) {
    const Outcome outcome = seamfuzz(command);
    EXPECT_EQ(outcome.code, code) << command << "\n" << outcome.err;
  }
  EXPECT_EQ(shell(R"(cd new && "$SEAMFUZZ" init --lang python --ci github)").code, 0);
}

TEST_F(Released, ItsBaselinePassesUnchangedCode) {
  const std::string run = "run float --cases 300 --seed 1 --engine sweep --baseline ";
  const Outcome outcome = seamfuzz(run + R"("$SOURCE/tests/samples/released/baseline.json")");
  EXPECT_EQ(outcome.code, 0) << outcome.out;
  EXPECT_THAT(outcome.out, HasSubstr("0 new, 0 worse"));
  EXPECT_THAT(outcome.out,
              testing::ContainsRegex(
                  "renew it:.float:f32/point-on-segment.*/incircle,.*/triangles:six-edges"));

  // A baseline of today that lacks a function has no such excuse.
  seamfuzz("run float --op orient --cases 300 --seed 1 --engine sweep --out today");
  EXPECT_EQ(seamfuzz(run + "today --op orient").code, 0);
  EXPECT_EQ(seamfuzz(run + "today --op orient,incircle").code, 1);
}

TEST_F(Released, ItsGameModelsStillReplayAndPassTheirBaseline) {
  shell(R"(cp -r "$SOURCE/tests/samples/format-1" old)");
  EXPECT_THAT(seamfuzz("replay old/findings/mario64*").out, HasSubstr("5 still failing"));
  EXPECT_EQ(
      shell(
          R"("$SEAMFUZZ" replay old/findings/mario64*edge.json --emit python -o r.py; python3 r.py)")
          .code,
      1);
  const Outcome outcome =
      seamfuzz("run mario64 --cases 5000 --seed 2 --baseline old --corpus old/corpus");
  EXPECT_EQ(outcome.code, 0) << outcome.out;
  EXPECT_THAT(outcome.out, HasSubstr("gained or corrected"));
}

}  // namespace
}  // namespace seamfuzz::test
