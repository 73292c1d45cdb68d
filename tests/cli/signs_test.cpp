// incircle and orient3d as users meet them, in each language.
#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using testing::HasSubstr;

// Each has Shewchuk's sign for orient3d, and whole numbers small enough to be exact.
const std::map<std::string, std::string> determinants{
    {"my.py", R"(SEAMFUZZ = {"type": "i32", "range": 100}
def det(u, v, w):
    return sum(u[i] * (v[i - 2] * w[i - 1] - v[i - 1] * w[i - 2]) for i in range(3))
def orient3d(a, b, c, d):
    return det(*[(p.x - d.x, p.y - d.y, p.z - d.z) for p in (a, b, c)])
def incircle(a, b, c, d):
    return det(*[(p.x - d.x, p.y - d.y, (p.x - d.x)**2 + (p.y - d.y)**2) for p in (a, b, c)])
)"},
    {"my.mjs", R"(export const seamfuzz = {type: "i32", range: 100};
const det = ([u, v, w]) => [0, 1, 2].reduce((s, i) => s + u[i] * (v.at(i - 2) * w.at(i - 1) - v.at(i - 1) * w.at(i - 2)), 0);
export const orient3d = (a, b, c, d) => det([a, b, c].map((p) => [p.x - d.x, p[1] - d.y, p.z - d[2]]));
export const incircle = (a, b, c, d) => det([a, b, c].map((p) => [p.x - d.x, p.y - d.y, (p.x - d.x) ** 2 + (p.y - d.y) ** 2]));
)"},
    {"my.cs", R"(using Seamfuzz;
[Declare("range=100")] public static class my {
  static long Det(long[] u, long[] v, long[] w) =>
      u[0] * (v[1] * w[2] - v[2] * w[1]) + u[1] * (v[2] * w[0] - v[0] * w[2]) + u[2] * (v[0] * w[1] - v[1] * w[0]);
  static long[] Row(Point3<int> p, Point3<int> d) => new long[] { p.X - d.X, p.Y - d.Y, p.Z - d.Z };
  static long[] Row(Point<int> p, Point<int> d) => new long[] { p.X - d.X, p.Y - d.Y, (p.X - d.X) * (p.X - d.X) + (p.Y - d.Y) * (p.Y - d.Y) };
  public static long Orient3d(Point3<int> a, Point3<int> b, Point3<int> c, Point3<int> d) => Det(Row(a, d), Row(b, d), Row(c, d));
  public static long Incircle(Point<int> a, Point<int> b, Point<int> c, Point<int> d) => Det(Row(a, d), Row(b, d), Row(c, d));
}
)"},
    {"my.cpp", R"(#include <seamfuzz/adapter.hpp>
using Row = seamfuzz::Point3<long>;
__int128_t det(Row u, Row v, Row w) {
  return u.x * (v.y * w.z - v.z * w.y) + u.y * (v.z * w.x - v.x * w.z) + u.z * (v.x * w.y - v.y * w.x);
}
SEAMFUZZ_KERNEL(kernel, "my", int) {
  kernel.range(100);
  kernel.orient3d([](auto a, auto b, auto c, auto d) {
    const auto row = [&](auto p) { return Row{p.x - d.x, p.y - d.y, p.z - d.z}; };
    return det(row(a), row(b), row(c));
  });
  kernel.incircle([](auto a, auto b, auto c, auto d) {
    const auto row = [&](auto p) { long x = p.x - d.x, y = p.y - d.y; return Row{x, y, x * x + y * y}; };
    return det(row(a), row(b), row(c));
  });
}
)"}};

class Signs : public Program {};

TEST_F(Signs, EachLanguageIsProbedAndNotAccused) {
  for (const auto& [file, code] : determinants) {
    write(file, code);
    const Outcome outcome = seamfuzz("run " + file + " --cases 400 --seed 1");
    EXPECT_EQ(outcome.code, 0) << outcome.out << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("my:i32/incircle is held to: inside positive"));
    EXPECT_THAT(outcome.out, HasSubstr("my:i32/orient3d is held to: above negative"));
  }
}

TEST_F(Signs, AHelperOfTheSameNameThatTakesOtherArgumentsIsNamedAndLeftOut) {
  write("old.py", textbook_orient + "def incircle(a, b, c): pass\n");
  write("old.mjs",
        "export const orient = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - "
        "a.x);\nexport function incircle(a, b, c) {}\n");
  for (const std::string file : {"old.py", "old.mjs"}) {
    EXPECT_THAT(seamfuzz("run " + file + " --cases 10").err,
                HasSubstr("incircle is left out: it does not take 4 points"));
    EXPECT_EQ(results()["runs"].size(), 1);
  }
}

TEST_F(Signs, AnotherSpellingIsNamed) {
  for (const auto& [file, code] : determinants) {
    if (file == "my.cpp") continue;
    write(file, std::string(code).replace(code.find("ncircle"), 2, "nC"));
    EXPECT_THAT(seamfuzz("run " + file + " --cases 10").err,
                HasSubstr("nCircle is left out: to test it, name it"));
  }
}

TEST_F(Signs, FindingsReplayAndAreDrawn) {
  seamfuzz("run float --op incircle,orient3d --cases 1000 --seed 1");
  EXPECT_THAT(seamfuzz("replay seamfuzz-out").out, HasSubstr(", 0 passing"));
  const std::string space = "replay seamfuzz-out --finding float:f32/orient3d/wrong-answer --emit ";
  EXPECT_THAT(seamfuzz(space + "svg").out,
              testing::AllOf(HasSubstr(">z</text>"), HasSubstr("the exact plane")));
  EXPECT_THAT(seamfuzz(space + "wkt").out, HasSubstr("POLYGON Z (("));
  EXPECT_THAT(seamfuzz("report").out, HasSubstr("orient3d"));
  EXPECT_THAT(read("seamfuzz-out/report.html"), HasSubstr("the exact circle"));
}

TEST_F(Signs, CheckSaysWhereThePointLiesWhenTheWindingNegatesTheAnswer) {
  EXPECT_THAT(
      seamfuzz("check incircle '0,0 0,4 4,0 1,1' --json").out,
      testing::AllOf(HasSubstr(R"("exact": "outside")"), HasSubstr("lies inside their circle")));
  EXPECT_THAT(seamfuzz("check incircle '0,0 4,0 0,4 1,1' --json").out,
              testing::AllOf(HasSubstr(R"("exact": "inside")"), HasSubstr(R"("remarks": [])")));
}

TEST_F(Signs, ALevelHasNoSeamsForThem) {
  expect_refused(R"(run float --op orient3d --level "$SOURCE/tests/samples/levels/crack.obj")",
                 "a level has no seams for orient3d");
}

}  // namespace
}  // namespace seamfuzz::test
