// Failures that lie on a function's own decision boundaries, far from any degenerate position.
#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using testing::HasSubstr;

class Boundaries : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    write("square.wkt", "POLYGON((0 0, 100 0, 100 100, 0 100, 0 0))");
    std::filesystem::copy(SEAMFUZZ_SOURCE_DIR "/tests/cli/kernels/ray_caster.cpp", folder);
  }

  nlohmann::json logic(const std::string& out = "seamfuzz-out") const {
    const nlohmann::json stored = results(out);
    for (const nlohmann::json& diagnosis : stored["diagnoses"]) {
      if (diagnosis["cause"] == "logic") return diagnosis;
    }
    return {{"ordinary_depth", 0}, {"where", {{"text", ""}}}};
  }
};

TEST_F(Boundaries, ARayThatMeetsACornerIsFoundOnAPlainSquareAndItsLineIsNamed) {
  for (const std::string compiler : {"clang++", "g++"}) {
    SCOPED_TRACE(compiler);
    const Outcome run = shell("CXX=" + compiler +
                              " \"$SEAMFUZZ\" run ray_caster.cpp --level square.wkt --cases 30000 "
                              "--seed 1 --tolerance 10 --fail-on wrong");
    EXPECT_EQ(run.code, 1) << run.out << run.err;
    EXPECT_GT(logic()["ordinary_depth"], 10);
    EXPECT_THAT(logic()["where"]["text"].get<std::string>(), HasSubstr("along_edge < 0"));
    EXPECT_LT(run.out.find("/logic:"), run.out.find("/rounding:"));
  }
}

TEST_F(Boundaries, ThatFailureIsShownOnAnOrdinaryShapeAndAlikeForAnyJobs) {
  seamfuzz("run ray_caster.cpp --cases 20000 --seed 1 --jobs 1 --out one");
  seamfuzz("run ray_caster.cpp --cases 20000 --seed 1 --jobs 3");
  EXPECT_GT(logic()["ordinary_depth"], 100);
  EXPECT_EQ(results()["findings"], results("one")["findings"]);
  EXPECT_EQ(logic(), logic("one"));
}

TEST_F(Boundaries, ATimedSearchEnds) {
  const Outcome run =
      shell(with_clock_step(20) +
            "\"$SEAMFUZZ\" run ray_caster.cpp --level square.wkt --time 1s --seed 1");
  EXPECT_EQ(run.code, 1) << run.err;
  EXPECT_GT(results()["runs"][0]["families"]["boundary"], 0);
}

TEST_F(Boundaries, PythonIsSeenInto) {
  write("caster.py", R"(
def point_in_polygon(p, ring):
    xs, ys = zip(*ring)
    end = (max(xs) + 1.173 * (max(xs) - min(xs)), max(ys) + 1.619 * (max(ys) - min(ys)))
    rx, ry, inside = end[0] - p[0], end[1] - p[1], False
    for a, b in zip(ring, ring[1:] + ring[:1]):
        ex, ey, ox, oy = b[0] - a[0], b[1] - a[1], a[0] - p[0], a[1] - p[1]
        d = rx * ey - ry * ex
        if d != 0 and 0 <= (ox * ey - oy * ex) / d <= 1 and 0 <= (ox * ry - oy * rx) / d <= 1:
            inside = not inside
    return inside
)");
  seamfuzz("run caster.py --level square.wkt --cases 4000 --seed 1");
  EXPECT_GT(logic()["ordinary_depth"], 10);
}

TEST_F(Boundaries, AUsualRayIsFoundWithoutSeeingIntoTheFunction) {
  write("caster.mjs", R"(
export function pointInPolygon(p, ring) {
  const rx = Math.max(...ring.map(v => v[0])) + 1 - p[0], ry = Math.max(...ring.map(v => v[1])) + 1 - p[1];
  return ring.filter((a, i) => {
    const b = ring[(i + 1) % ring.length], ex = b[0] - a[0], ey = b[1] - a[1], ox = a[0] - p[0], oy = a[1] - p[1];
    const d = rx * ey - ry * ex, t = (ox * ey - oy * ex) / d, u = (ox * ry - oy * rx) / d;
    return t >= 0 && t <= 1 && u >= 0 && u <= 1;
  }).length % 2 === 1;
})");
  write("plot.wkt", "POLYGON((0 0, 130 10, 110 70, 20 100, 0 0))");
  seamfuzz("run caster.mjs --level plot.wkt --cases 20000 --seed 1");
  EXPECT_GT(logic()["ordinary_depth"], 5);
  EXPECT_FALSE(results()["runs"][0]["families"].contains("boundary"));
}

TEST_F(Boundaries, OnlyTheUsersOwnBuildIsJudged) {
  write("mine.cpp", R"(#include <seamfuzz/adapter.hpp>
#include <cstdlib>
SEAMFUZZ_KERNEL(k, "mine", std::int32_t) {
  k.orient([](auto a, auto b, auto c) {
    const int cross = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
#ifndef __OPTIMIZE__
    if (a.x > 900) std::abort();
    if (a.y > 0) return -cross;
#endif
    return cross;
  });
})");
  const Outcome run = seamfuzz("run mine.cpp --cases 5000 --seed 1");
  EXPECT_EQ(run.code, 0) << run.out << run.err;
  EXPECT_GT(results()["runs"][0]["families"]["boundary"], 0);
}

TEST_F(Boundaries, AWalkIsFoundToCircleAFan) {
  seamfuzz("run canonical --op orient --cases 1000000 --seed 1");
  EXPECT_THAT(finding_ids(), testing::Contains("canonical:f32/orient/walk-cycle@mesh"));
}

}  // namespace
}  // namespace seamfuzz::test
