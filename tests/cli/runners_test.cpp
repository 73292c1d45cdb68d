// Users' own code in other languages, through the protocol.
#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using nlohmann::json;
using testing::Contains;
using testing::HasSubstr;

class Starter : public Program, public testing::WithParamInterface<std::string> {};
INSTANTIATE_TEST_SUITE_P(, Starter, testing::Values("python", "js", "csharp", "java"),
                         [](const auto& test) { return test.param; });

TEST_P(Starter, IsWrittenOnceAndRunsAndReplays) {
  ASSERT_EQ(seamfuzz("init --lang " + GetParam()).code, 0);
  expect_refused("init", "seamfuzz.toml is already here");
  const Outcome run = seamfuzz("run --op orient --cases 1000 --seed 1");
  EXPECT_EQ(run.code, 1) << run.err;
  EXPECT_THAT(finding_ids(), Contains(HasSubstr("/orient/permutation")));
  EXPECT_THAT(finding_ids(), testing::Not(Contains(HasSubstr("/crash"))));
  EXPECT_THAT(seamfuzz("replay seamfuzz-out/findings/*permutation.json").out,
              HasSubstr("The deepest case reproduces"));
}

class OwnScript : public Program {
 protected:
  // An exact `orient`, after a line that runs on a few cases at the corners of the range.
  void write_script(const std::string& line) const {
    write("my.py",
          "import os\nfrom fractions import Fraction\n"
          "def orient(*points):\n"
          "    (ax, ay), (bx, by), (cx, cy) = ([Fraction(x) for x in p] for p in points)\n"
          "    print('noise'); os.write(1, b'more noise\\n')\n"
          "    if ax > 995 and by < -995 and ay > 995: " +
              line +
              "\n"
              "    return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)\n");
  }

  void expect_only_finding(const std::string& arguments, const std::string& kind,
                           const std::string& got) const {
    EXPECT_EQ(seamfuzz("run " + arguments + " --cases 1000 --seed 1").code, 1);
    const json findings = results()["findings"];
    ASSERT_EQ(findings.size(), 1) << findings;
    EXPECT_EQ(findings[0]["kind"], kind);
    EXPECT_THAT(findings[0]["smallest"]["got"].get<std::string>(), HasSubstr(got));
    EXPECT_GT(findings[0]["smallest"]["points"][0][0], 995);
    EXPECT_LT(results()["runs"][0]["skipped"], 100);
  }
};

TEST_F(OwnScript, NumbersCrossWithoutLossWhateverItPrints) {
  write_script("pass");
  EXPECT_EQ(seamfuzz("run my.py --range full --cases 1500 --seed 1").code, 0);
}

TEST_F(OwnScript, AnExceptionIsReportedWithItsMessage) {
  write_script("1 / 0");
  expect_only_finding("my.py", "crash", "ZeroDivisionError");
}

TEST_F(OwnScript, ARunnerThatDiesIsRestarted) {
  write_script("os._exit(7)");
  expect_only_finding(R"(--exec 'python3 "$SOURCE/fuzz/sources/runners/runner.py" my.py')", "crash",
                      "exit 7");
}

TEST_F(OwnScript, SoIsOneThatTalksNonsense) {
  write_script("return 'sideways'");
  expect_only_finding("my.py", "crash", "nonsense 'sideways'");
}

TEST_F(OwnScript, AndOneThatStalls) {
  write_script("any(iter(int, 1))");
  expect_only_finding("my.py --hang-limit 400ms", "hang", "no answer");
}

TEST_F(OwnScript, FullAnswersAndWholeNumbersAreTakenAsSuch) {
  write("my.py",
        "SEAMFUZZ = {'name': 'words', 'type': 'i64'}\n"
        "def segments(a, b, c, d):\n    return 'touch' if a.x >> 1 == 0 else 'cross'\n");
  const json check =
      json::parse(seamfuzz("check segments 0,0 2,0 1,0 1,1 --kernel my.py --json").out);
  EXPECT_EQ(check["type"], "i64");
  EXPECT_EQ(check["kernels"][0]["answer"], "touch");
}

TEST_F(OwnScript, OneThatCannotStartSaysWhy) {
  write("my.py", "def orient(:\n");
  const Outcome run = seamfuzz("run my.py");
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(run.err, HasSubstr("SyntaxError"));
  write("my.py", "def cross(a, b, c): return 0\n");
  expect_refused("run my.py", "no function for any operation");
  write("my.py", "SEAMFUZZ = {'orient': {'lfet': 'negative'}}\ndef orient(a, b, c): return 0\n");
  expect_refused("run my.py", "unknown property 'lfet'");
  write("my.py", "SEAMFUZZ = {'rnage': 5}\ndef orient(a, b, c): return 0\n");
  EXPECT_THAT(seamfuzz("run my.py").err, HasSubstr("unknown key 'rnage'"));
  write("my.py",
        "SEAMFUZZ = {'orient': {'left': 'positive', 'ties': 'either-side'}}\ndef orient(a, b, c): "
        "return 1\n");
  expect_refused("run my.py --derive", "need to be told when points are collinear");
  expect_refused("run --exec 'echo hello'", "its first line should be 'seamfuzz 1', not 'hello'");
  write("seamfuzz.toml", "\nkernel = ['my.py']\n");
  expect_refused("run", "seamfuzz.toml, line 2: 'kernel' is for tables");
}

// Each start of the script is logged.
TEST_F(OwnScript, ARunnerLivesOnInATimedCampaignAndStartsAfreshInACountedOne) {
  write(
      "my.mjs",
      "import fs from 'node:fs';\nfs.appendFileSync('starts', '.');\n"
      "export const seamfuzz = {type: 'i32', orient: {left: 'positive'}};\n"
      "export const orient = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);");
  EXPECT_EQ(
      shell(with_clock_step(2000) + R"("$SEAMFUZZ" run my.mjs --time 20s --jobs 1 --seed 1)").code,
      0);
  EXPECT_GT(results()["runs"][0]["libfuzzer_cases"], 0);
  EXPECT_EQ(read("starts").size(), 3);  // for its greeting, for probing, and for all five lanes
  EXPECT_EQ(seamfuzz("run my.mjs --cases 5000 --jobs 1 --seed 1").code, 0);
  EXPECT_EQ(read("starts").size(), 3 + 2 + 5);
}

TEST_F(OwnScript, AHelperWithTheNameOfALaterOperationIsLeftOutWithANote) {
  write("my.py", "SEAMFUZZ = {'type': 'i32'}\n" + textbook_orient +
                     "def point_on_segment(a, b, p):\n"
                     "    return orient(a, b, p) == 0 and min(a, b) <= p <= max(a, b)\n");
  const Outcome run = seamfuzz("run my.py --cases 200 --seed 1");
  EXPECT_EQ(run.code, 0) << run.out;
  EXPECT_THAT(run.err, HasSubstr("my:i32/point-on-segment is left out"));
  EXPECT_THAT(seamfuzz("run my.py --op point-on-segment").err,
              HasSubstr("the adapter is probably wrong"));
}

struct Example {
  std::string name;
  std::string arguments;
  std::vector<std::string> findings;  // among others; none means none at all
};

void PrintTo(const Example& example, std::ostream* out) { *out << example.arguments; }

class Examples : public Program, public testing::WithParamInterface<Example> {};
INSTANTIATE_TEST_SUITE_P(
    , Examples,
    testing::Values(
        Example{"boost",
                "built/boost_geometry.so --cases 5000",
                {"boost:f64/hull/wrong-answer", "boost:f64/point-in-polygon/wrong-answer"}},
        Example{"box2d",
                "built/box2d.so --cases 4000",
                {"box2d:f32/intercept/ray-leak@corner", "box2d:f32/hull/crash",
                 "box2d:f32/point-in-polygon/gap@edge"}},
        Example{"detour",
                "built/detour.so --cases 5000",
                {"detour:f32/point-in-polygon/gap@edge", "detour:f32/orient/wrong-answer"}},
        Example{"clipper", "built/clipper.so --cases 5000", {"clipper:i64/orient/wrong-answer"}},
        Example{"geos", "built/geos.so --cases 5000", {"geos:f64/orient/missed-collinear"}},
        Example{"glm", "built/glm.so --cases 5000", {"glm:f32/ray-triangle/ray-leak@edge"}},
        Example{"embree",
                "built/embree.so --cases 8000",
                {"embree:f32/ray-triangle:default/ray-leak@edge",
                 "embree:f32/ray-triangle:robust/ray-leak@fan"}},
        Example{"bullet",
                "built/bullet.so --cases 8000",
                {"bullet:f32/segment-triangle/ray-leak@edge"}},
        Example{
            "three", "examples/three.mjs --cases 3000", {"three:f64/ray-triangle/ray-leak@edge"}},
        Example{"qhull", "built/qhull.so --cases 500", {"qhull:f64/hull3d/wrong-answer"}},
        Example{"three_hull",
                "examples/three_hull.mjs --cases 400",
                {"three_hull:f64/hull3d/wrong-answer"}},
        Example{
            "earcut", "examples/earcut.mjs --cases 1500", {"earcut:f64/decomposition/uncovered"}},
        Example{"earcut_holes",
                "examples/earcut_holes.mjs --cases 15000",
                {"earcut_holes:f64/point-in-region/permutation"}},
        Example{"jts",
                "examples/Jts.java --classpath /usr/share/java/jts-core.jar --cases 2000",
                {"Jts:f64/point-in-region/missed-collinear", "Jts:f64/orient/missed-collinear"}},
        Example{"python",
                "examples/textbook.py --cases 2000",
                {"textbook:f64/point-in-polygon/gap@edge", "textbook:f64/area/wrong-answer"}},
        Example{"js",
                "examples/point_in_polygon.mjs --cases 3000",
                {"point_in_polygon:f64/point-in-polygon/gap@edge"}},
        Example{"control", "examples/robust_predicates.mjs --cases 7000", {}},
        Example{
            "csharp", "examples/Shots.cs --cases 4000", {"Shots:f32/intercept/ray-leak@corner"}}),
    [](const auto& test) { return test.param.name; });

TEST_P(Examples, RediscoverWhatIsKnown) {
  const Example& example = GetParam();
  const Outcome run =
      shell(R"(ln -s "$(dirname "$SEAMFUZZ")/examples" built; ln -s "$SOURCE/examples" examples; )"
            R"("$SEAMFUZZ" run --seed 1 )" +
            example.arguments);
  EXPECT_EQ(run.code, example.findings.empty() ? 0 : 1) << run.out << run.err;
  EXPECT_THAT(finding_ids(), testing::IsSupersetOf(example.findings));
}

}  // namespace
}  // namespace seamfuzz::test
