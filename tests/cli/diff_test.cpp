// Builds, versions and ports against each other.
#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Diff : public Program {
 protected:
  json diff(const std::string& arguments, int code) const {
    const Outcome outcome = seamfuzz("diff " + arguments + " --seed 1 --json");
    EXPECT_EQ(outcome.code, code) << outcome.out << outcome.err;
    return json::parse(outcome.out);
  }

  // `body` may return before the textbook formula does, which is exact on whole numbers.
  void write_orient(const std::string& file, const std::string& body,
                    const std::string& sign = "") const {
    write(file, "SEAMFUZZ = {'name': 'game', 'type': 'i32'}\ndef orient(a, b, c):\n    " + body +
                    "\n    return " + sign +
                    "((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x))\n");
  }
};

#ifdef __x86_64__
TEST_F(Diff, FloatsDifferOnArmUnlessUnfusedAndFixedPointAndAdaptiveAgree) {
  const json found = diff(
      R"("$SOURCE/examples/lockstep.cpp" --build 'g++ -O2' --build 'aarch64-linux-gnu-g++ -O2' --cases 3000)",
      1);
  EXPECT_EQ(found["sides"], json({"g++ -O2", "aarch64-linux-gnu-g++ -O2"}));
  ASSERT_EQ(found["differences"].size(), 2);
  for (const json& difference : found["differences"]) {
    EXPECT_EQ(difference["kernel"], "textbook");
    EXPECT_GT(difference["verdicts"], 0);
    EXPECT_NE(difference["smallest"]["answers"][0], difference["smallest"]["answers"][1]);
  }
  // The six functions are two each of the three kernels.
  EXPECT_EQ(found["cases"], 6 * 3000);
  EXPECT_EQ(found["deciding_flags"][0]["flags"], json::array());
  EXPECT_EQ(found["cure"], json({{"flags", "-ffp-contract=off"}, {"cases", 6 * 3000}}));
}

TEST_F(Diff, EveryFormOfAnswerCrossesTheEmulatorIntact) {
  write("all.cpp", R"(#include "engines.cpp"
#include <stdexcept>
const int noise = std::puts("loading");
SEAMFUZZ_KERNEL(k, "others", seamfuzz::Q16) {
  k.hull([](auto p) { return std::vector(p.begin(), p.end()); }).counter_clockwise_hull().drops_collinear().first_once();
  k.segments([](auto a, auto, auto, auto) { return static_cast<seamfuzz::Contact>(a.x.raw & 3); });
  k.hull3d([](auto p) { return p.size() > 5 ? throw std::runtime_error("no") : std::vector{0, 0, 0}; });
})");
  const json found =
      diff(R"(all.cpp --cxxflags "-I$SOURCE/tests/cli/kernels -ffp-contract=off" --build g++ )"
           "--build aarch64-linux-gnu-g++ --emulator 'qemu-aarch64 -cpu max' --cases 300",
           0);
  EXPECT_EQ(results()["runs"].size(), 14);
  EXPECT_GT(found["cases"], 13 * 300);
}

TEST_F(Diff, AMissingCrossCompilerOrEmulatorIsNamed) {
  write("my.cpp", "");
  EXPECT_THAT(seamfuzz("diff my.cpp --build mips-linux-gnu-g++ --build g++").err,
              HasSubstr("its package is g++-mips-linux-gnu"));
  const Outcome run = shell(
      R"(PATH=. "$SEAMFUZZ" run my.cpp --build '/usr/bin/clang++ --target=aarch64-linux-gnu')");
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(run.err, HasSubstr("qemu-aarch64 is not on the PATH; install qemu-user"));
}
#endif

TEST_F(Diff, FlagsAreNarrowedAndNoCureIsNamedThatFailed) {
  write("my.cpp", R"(#include <seamfuzz/adapter.hpp>
SEAMFUZZ_KERNEL(k, "game", double) {
  k.orient([](auto a, auto b, auto c) {
    const auto value = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
#ifdef SLOPPY
    if (value * value < 1) return 0.0;
#endif
    return value;
  });
})");
  const json found = diff("my.cpp --build clang++ --build 'clang++ -D SLOPPY -g' --cases 500", 1);
  EXPECT_EQ(found["deciding_flags"][0]["flags"], json({"-D SLOPPY"}));
  EXPECT_TRUE(found["cure"].is_null());
  EXPECT_EQ(found["failed_cures"], json({"-ffp-contract=off"}));
}

TEST_F(Diff, VersionsThatShareANameAreShrunkJudgedStoredAndReplayed) {
  write_orient("old.py", "pass");
  write_orient("new.py", "if a.x > 900: return 0");
  const json smallest = diff("old.py new.py --cases 1000", 1)["differences"][0]["smallest"];
  EXPECT_EQ(smallest["answers"], json({smallest["exact"], "collinear"}));
  EXPECT_EQ(smallest["right"], json({true, false}));
  EXPECT_LT(smallest["points"].dump().size(), 25);

  const std::string text = seamfuzz("report").out;
  expect_fits_the_page(text);
  EXPECT_THAT(text, testing::ContainsRegex("new.py +collinear +wrong"));
  for (const std::string format : {"html", "markdown", "junit", "sarif"})
    EXPECT_THAT(seamfuzz("report --format " + format).out, HasSubstr("new.py")) << format;
  EXPECT_THAT(read("seamfuzz-out/report.html"), HasSubstr("the sides differ</text>"));

  const std::size_t start = text.find("seamfuzz replay ") + 9;
  const std::string replay = text.substr(start, text.find('\n', start) - start);
  EXPECT_EQ(seamfuzz(replay).code, 1);
  expect_refused("replay seamfuzz-out", "add old.py new.py");
  expect_refused("run old.py --baseline seamfuzz-out/results.json --out other",
                 "cannot be a baseline");
  write_orient("new.py", "pass");
  EXPECT_EQ(seamfuzz(replay).code, 0);
}

TEST_F(Diff, APortIsComparedByItsAnswersAndNoDifferenceSaysHowManyCases) {
  write_orient("port.py", "pass", "-3 * ");
  write("port.py",
        read("port.py") +
            "def area(ring): return 0\nSEAMFUZZ['area'] = {'left': 'positive', 'value': 'area'}\n");
  write(
      "game.mjs",
      "export const orient = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);");
  const Outcome outcome = seamfuzz("diff game.mjs port.py --cases 500 --seed 1");
  EXPECT_EQ(outcome.code, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("no difference was seen in 500 cases on 1 function"));
  EXPECT_THAT(outcome.out, HasSubstr("the convention left is positive for game.mjs"));
  EXPECT_THAT(outcome.out, testing::ContainsRegex("Not compared.*game:i32/area"));
}

TEST_F(Diff, ValuesAreComparedBitForBitUnlessOnlyVerdictsAre) {
  const std::string start =
      "export const seamfuzz = {intercept: {boundary: 'closed'}};\nexport const intercept = (f, t, "
      "a, b) => ";
  write("a.mjs", start + "0;");
  write("b.mjs", start + "-0;");
  write("c.mjs", start + "[0, 0];");
  const json found = diff("a.mjs b.mjs --cases 100", 1)["differences"][0];
  EXPECT_EQ(found["count"], 100);
  EXPECT_EQ(found["verdicts"], 0);
  EXPECT_EQ(found["smallest"]["answers"].dump(), "[0,-0.0]");
  diff("a.mjs b.mjs --cases 100 --verdicts-only", 0);
  EXPECT_THAT(seamfuzz("diff a.mjs c.mjs --cases 100").out,
              HasSubstr("Only the verdicts of a:f64/intercept are compared"));
}

TEST_F(Diff, ASideThatThrowsDiffersAndTwoThatAlwaysDoAreNoPass) {
  write_orient("old.py", "pass");
  write_orient("new.py", "assert a != b");
  EXPECT_THAT(diff("old.py new.py --cases 500", 1)["differences"][0]["smallest"]["answers"][1]
                  .get<std::string>(),
              HasSubstr("AssertionError"));
  write_orient("none.py", "assert False");
  expect_refused("diff none.py none.py --cases 100", "no case of game:i32/orient was compared");
}

TEST_F(Diff, BuiltInKernelsAreComparedOnALevelWhateverTheConfigExcuses) {
  write("seamfuzz.toml", "fail-on = 'none'\ntolerance = 1\n");
  diff(R"(float fma --op orient --level "$SOURCE/tests/samples/levels/parcels.wkt" --cases 2000)",
       1);
  diff("exact:f32 adaptive --op point-in-region,hull --cases 500", 0);
  expect_refused("diff float", "two sides or more");
  expect_refused("diff float --build g++ --build clang++", "one .cpp adapter");
  expect_refused("diff float fixed-point --op orient", "neither type holds the other's numbers");
}

}  // namespace
}  // namespace seamfuzz::test
