// Functions as engines ship them, with their own types, in each language.
#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class EngineCode : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    shell(R"(cp "$SOURCE"/tests/cli/kernels/* .)");
  }

  // The greatest on an ordinary case.
  double depth_of(const std::string& id) const {
    const json stored = results();
    for (const json& finding : stored["findings"]) {
      if (finding["id"] == id && finding["ordinary_depth"].is_number())
        return finding["ordinary_depth"];
    }
    return 0;
  }

  // Float code that gets its arguments intact is wrong only within a few ulps of a tie.
  void expect_only_near_misses(const Outcome& run, std::size_t functions) const {
    ASSERT_EQ(run.code, 1) << run.err;
    const json stored = results();
    EXPECT_EQ(stored["runs"].size(), functions) << run.err;
    for (const json& finding : stored["findings"]) {
      EXPECT_NE(finding["class"], "crash") << finding["smallest"];
      if (finding["op"] != "point-in-mesh")
        EXPECT_LT(depth_of(finding["id"]), 0.1) << finding["id"];
    }
  }
};

TEST_F(EngineCode, CppFunctionsAreGivenByName) {
  expect_only_near_misses(
      seamfuzz("run engines.cpp --cxxflags '-O1 -std=c++17' --cases 1000 --seed 1"), 11);
}

TEST_F(EngineCode, AHitPointThatSlipsAlongTheWallOrTheFaceIsInaccurate) {
  seamfuzz(
      "run engines.cpp --cxxflags '-O0 -DSIDEWAYS=50' --only godot-like --op "
      "intercept,ray-triangle "
      "--cases 500 --seed 1");
  EXPECT_NEAR(depth_of("godot-like:f32/intercept/inaccurate"), 50, 5);
  EXPECT_NEAR(depth_of("godot-like:f32/ray-triangle/inaccurate"), 50, 5);
}

TEST_F(EngineCode, ASignatureThatDoesNotFitGetsOneLine) {
  write("my.cpp", R"(#define X 0
#include <seamfuzz/adapter.hpp>
struct Vec { float x, y; };
bool inside(const std::vector<Vec>& ring, Vec p);
float cross(Vec a, Vec b, Vec c);
SEAMFUZZ_KERNEL(k, "a", float) { k.point_in_polygon(inside); }
SEAMFUZZ_KERNEL(k, "b", double) { k.orient(cross); }
)");
  for (const std::string compiler : {"g++", "clang++"}) {
    const Outcome run = seamfuzz("run my.cpp --build " + compiler);
    EXPECT_EQ(run.code, 2);
    EXPECT_THAT(run.err,
                testing::ContainsRegex(
                    "my.cpp:6:[0-9]+: seamfuzz: point_in_polygon takes a point and a ring"));
    // A float would round the doubles, and be blamed for it.
    EXPECT_THAT(run.err, testing::ContainsRegex(
                             "my.cpp:7:[0-9]+: seamfuzz: orient takes .* hold the kernel's type"));
    EXPECT_EQ(std::ranges::count(run.err, '\n'), 3) << run.err;
  }
}

TEST_F(EngineCode, CsharpFilesCompileTogetherAndTakeTheirOwnStructs) {
  const Outcome run = seamfuzz("run Math2d.cs UnityAdapter.cs --cases 300 --seed 1");
  expect_only_near_misses(run, 4);
  EXPECT_EQ(run.err, "");
  EXPECT_EQ(results()["runs"][0]["source"]["defined_in"], "UnityAdapter.cs");
  EXPECT_THAT(run.out, HasSubstr(".json UnityAdapter.cs Math2d.cs\n"));
}

TEST_F(EngineCode, CsharpFilesThatClashAreStillRunApart) {
  for (const std::string name : {"A", "B"}) {
    write(name + ".cs", "using P = Seamfuzz.Point<int>;\nclass Helper {}\npublic static class " +
                            name +
                            " { public static int Orient(P a, P b, P c) => (b.X - a.X) * (c.Y - "
                            "a.Y) - (b.Y - a.Y) * (c.X - a.X); }");
  }
  EXPECT_EQ(seamfuzz("run A.cs B.cs --cases 100 --seed 1").code, 0);
  EXPECT_EQ(results()["runs"].size(), 2);
}

TEST_F(EngineCode, JavaTakesItsOwnClassesFromTheClassPath) {
  ASSERT_EQ(shell("javac -d lib Intersector.java").code, 0);
  expect_only_near_misses(seamfuzz("run Gdx.java --classpath lib --cases 300 --seed 1"), 3);
  expect_refused("run Gdx.java --classpath gdx.jar",
                 "the class path has gdx.jar, which is not there");
}

struct Script {
  std::string file;
  std::string text;
};

void PrintTo(const Script& script, std::ostream* out) { *out << script.file; }

// Each has a shot that always hits at (1, 52), and says "inside" only for rings that come grouped
// as a square with a hole, and then a triangle.
class Languages : public Program, public testing::WithParamInterface<Script> {};
INSTANTIATE_TEST_SUITE_P(
    , Languages,
    testing::Values(
        Script{
            "my.py",
            R"(SEAMFUZZ = {"intercept": {"boundary": "closed"}, "point_in_region": {"boundary": "closed"}}
def intercept(start, end, a, b): return (1, 52)
def point_in_region(p, rings): return [[len(r) for r in one] for one in rings.polygons] == [[4, 3], [3]]
)"},
        Script{
            "my.mjs",
            R"(export const seamfuzz = {intercept: {boundary: "closed"}, pointInRegion: {boundary: "closed"}};
export const intercept = (from, to, a, b) => ({x: 1, y: 52});
export const pointInRegion = (p, rings) => JSON.stringify(rings.polygons.map((one) => one.map((r) => r.length))) === "[[4,3],[3]]";
)"},
        Script{"My.cs", R"(using System.Collections.Generic;
public class V { public double X { get; set; } public double Y { get; set; } }
[Seamfuzz.Declare("boundary=closed")] public static class My {
  public static V Intercept(V from, V to, V a, V b) => new V { X = 1, Y = 52 };
  public static bool PointInRegion(V p, List<List<V[]>> all) => all.Count == 2 && all[0][0].Length == 4 && all[0][1][0].X == 1 && all[1].Count == 1;
})"},
        Script{"My.java", R"(import java.util.List;
@seamfuzz.Declare("boundary=closed") public class My {
  record V(double x, double y) {}
  public static double[] intercept(double[] from, double[] to, double[] a, double[] b) { return new double[] {1, 52}; }
  public static boolean pointInRegion(V p, List<V[][]> all) { return all.size() == 2 && all.get(0)[0].length == 4 && all.get(0)[1][0].x == 1 && all.get(1).length == 1; }
})"}),
    [](const auto& test) { return test.param.file.substr(3); });

TEST_P(Languages, JudgeTheHitPointAndGroupRings) {
  write(GetParam().file, GetParam().text);
  const auto answer_to = [&](const std::string& question) {
    const Outcome check = seamfuzz("check " + question + " --json --kernel " + GetParam().file);
    EXPECT_EQ(check.code, 0) << check.err;
    return json::parse(check.out)["kernels"][0];
  };
  // The point is on the wall, and 50 from the shot.
  const json hit = answer_to("intercept 0,2 5,2 1,0 1,99");
  EXPECT_EQ(hit["answer_point"], json({1, 52}));
  EXPECT_EQ(hit["right"], false);
  EXPECT_EQ(answer_to("point-in-polygon 'POINT (8 8) MULTIPOLYGON (((0 0, 9 0, 9 9, 0 9, 0 0), (1 "
                      "1, 2 1, 1 2, 1 1)), "
                      "((20 0, 21 0, 20 1, 20 0)))'")["answer"],
            "inside");
}

}  // namespace
}  // namespace seamfuzz::test
