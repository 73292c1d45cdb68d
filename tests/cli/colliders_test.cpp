// Hulls in space and decompositions, in campaigns and as cooked files.
#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

// A box with vertices of its own, given by negative indices.
std::string obj_box(const std::string& name, std::array<double, 3> low,
                    std::array<double, 3> high) {
  std::ostringstream text;
  if (!name.empty()) text << "o " << name << "\n";
  for (int i = 0; i < 8; ++i) {
    text << "v " << ((i & 1) != 0 ? high : low)[0] << " " << ((i & 2) != 0 ? high : low)[1] << " "
         << ((i & 4) != 0 ? high : low)[2] << "\n";
  }
  return text.str() +
         "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 "
         "-3\n";
}

// An L, 4 by 4 and 2 thick, whose arms are 2 wide.
const std::string ell_obj =
    "v 0 0 0\nv 4 0 0\nv 4 2 0\nv 2 2 0\nv 2 4 0\nv 0 4 0\nv 0 0 2\nv 4 0 2\nv 4 2 2\nv 2 2 2\nv 2 "
    "4 2\nv 0 4 2\n"
    "f 6 5 4 3 2 1\nf 7 8 9 10 11 12\nf 1 2 8 7\nf 2 3 9 8\nf 3 4 10 9\nf 4 5 11 10\nf 5 6 12 "
    "11\nf 6 1 7 12\n";

class Colliders : public Program {
 protected:
  json judged(const std::string& collider, const std::string& flags = "") const {
    write("ell.obj", ell_obj);
    write("hulls.obj", collider);
    const Outcome outcome = seamfuzz("level ell.obj --collider hulls.obj --json " + flags);
    EXPECT_EQ(outcome.err, "");
    return json::parse(outcome.out);
  }

  std::vector<std::string> causes() const {
    std::vector<std::string> all;
    for (const json stored = results(); const json& item : stored["diagnoses"])
      all.push_back(item["cause"]);
    return all;
  }

  const std::string gate = "level ell.obj --collider hulls.obj --fail-on ";
};

TEST_F(Colliders, AnExactColliderPassesWithOrWithoutNames) {
  for (const std::string name : {"arm", ""}) {
    const json survey =
        judged(obj_box(name, {0, 0, 0}, {4, 2, 2}) + obj_box(name, {0, 2, 0}, {2, 4, 2}));
    EXPECT_EQ(survey["pieces"].size(), 2);
    EXPECT_EQ(survey["remarks"].size(), name.empty() ? 1 : 0);
    EXPECT_EQ(seamfuzz(gate + "all --max-faces 12").code, 0);
    EXPECT_EQ(seamfuzz(gate + "over-limit --max-faces 11").code, 1);
  }
}

TEST_F(Colliders, APieceThatIsSplitIntoGroupsIsOne) {
  std::string box = obj_box("all", {0, 0, 0}, {4, 4, 2});
  box.insert(box.find("f -8 -7"), "g sides\n");
  const json survey = judged(box + obj_box("next", {4, 0, 0}, {8, 4, 2}));
  ASSERT_EQ(survey["pieces"].size(), 2);
  EXPECT_EQ(survey["pieces"][0]["triangles"], 12);
}

TEST_F(Colliders, WhereAFunctionCutsIsProbed) {
  write("k.py",
        "SEAMFUZZ = {'type': 'i32', 'decomposition': {'shape': 'convex'}}\n"
        "def decomposition(r):\n"
        "    middle = [sum(p[k] for p in r) // len(r) for k in (0, 1)]\n"
        "    return [[middle, r[i - 1], r[i]] for i in range(len(r))]\n");
  const Outcome outcome = seamfuzz("run k.py --cases 300 --seed 1");
  EXPECT_EQ(outcome.code, 0) << outcome.out << outcome.err;
  EXPECT_EQ(results()["runs"][0]["conventions"]["cuts"], "anywhere");
}

TEST_F(Colliders, SaysWhereTheModelSticksOutAndWhereSpaceIsBlocked) {
  const json survey = judged(obj_box("<b>slab", {0, 0, 0}, {4, 3, 2}), "--max-faces 8");
  EXPECT_EQ(survey["uncovered"]["depth"], 1);
  EXPECT_EQ(survey["uncovered"]["witnesses"][0]["at"][1], 4);
  EXPECT_EQ(survey["overshoot"]["depth"], 1);
  EXPECT_EQ(survey["overshoot"]["witnesses"][0]["at"][1], 3);
  EXPECT_THAT(read("seamfuzz-out/collider.html"),
              testing::AllOf(HasSubstr("&lt;b&gt;slab"), HasSubstr("class=\"witness\"")));
  const Outcome outcome = seamfuzz(gate + "uncovered");
  EXPECT_EQ(outcome.code, 1);
  expect_fits_the_page(outcome.out);
  EXPECT_EQ(seamfuzz(gate + "all --tolerance 1").code, 0);
}

TEST_F(Colliders, AConcavePieceIsNamedAndCountsAsItsHull) {
  const json survey = judged("o whole\n" + ell_obj);
  EXPECT_EQ(survey["pieces"][0]["convex"], false);
  EXPECT_EQ(survey["uncovered"]["depth"], 0);
  // The hull spans the notch, and its middle there is 1 from each arm.
  EXPECT_NEAR(survey["overshoot"]["depth"].get<double>(), 1, 0.02);
  EXPECT_THAT(seamfuzz(gate + "not-convex").out, HasSubstr("piece 1, whole: a dent of"));
}

TEST_F(Colliders, WhatCannotBeCheckedDoesNotPass) {
  judged(obj_box("all", {0, 0, 0}, {4, 4, 2}));
  expect_refused(gate + "over-limit", "needs --max-faces");
  expect_refused(gate + "cracks", "cracks");
  expect_refused("level ell.obj --max-faces 255", "need a --collider");
  expect_refused("level ell.obj --collider \"$SOURCE/tests/samples/levels/parcels.wkt\"",
                 "two meshes");
  // Without one wall it can be capped, but not as two loose sheets.
  write("ell.obj", ell_obj.substr(0, ell_obj.rfind("f ")));
  EXPECT_THAT(seamfuzz(gate + "overshoot").out, HasSubstr("empty space is blocked by 2 "));
  write("ell.obj", ell_obj.substr(0, ell_obj.find("f 1 2 8")));
  EXPECT_EQ(seamfuzz(gate + "all").code, 2);
  EXPECT_THAT(seamfuzz(gate + "uncovered").out,
              testing::AllOf(HasSubstr("too open"), HasSubstr("PASSED")));
  write("seamfuzz-out/collider.html", "mine");
  expect_refused(gate + "all", "not a page of seamfuzz");
  EXPECT_EQ(read("seamfuzz-out/collider.html"), "mine");
}

TEST_F(Colliders, FloatQuickhullIsGrosslyWrongByRoundingAndTheFindingIsSmall) {
  ASSERT_EQ(seamfuzz("run float --op hull3d:quickhull --cases 1500 --seed 1").code, 1);
  EXPECT_THAT(causes(), testing::Contains("rounding"));
  const json finding =
      json::parse(read("seamfuzz-out/findings/float-f32-hull3d-quickhull-wrong-answer.json"));
  EXPECT_GT(finding["ordinary_depth"], 20);
  EXPECT_LE(finding["smallest"]["points"].size(), 6);
  EXPECT_THAT(read("seamfuzz-out/report.html"), HasSubstr("class=\"witness\""));
  EXPECT_EQ(seamfuzz("replay seamfuzz-out").code, 1);
}

TEST_F(Colliders, AMeshGivesItsVerticesAndItsSolid) {
  write("ell.obj", ell_obj);
  ASSERT_EQ(seamfuzz("run exact --op hull3d,decomposition3d --level ell.obj --cases 20").code, 0);
  EXPECT_GE(results()["runs"][0]["families"]["level-vertices"], 1);
  EXPECT_EQ(results()["runs"][1]["families"]["level-solid"], 20);
}

TEST_F(Colliders, BuiltInOnesGetFewerCasesUnlessTheyAreNamed) {
  seamfuzz("run exact --cases 100 --seed 1");
  EXPECT_EQ(results()["runs"].front()["cases"], 100);
  EXPECT_EQ(results()["runs"].back()["cases"], 1);
}

TEST_F(Colliders, AToleranceExcusesSnappingOnWholeNumbersButNoFaultOfLogic) {
  const std::string bullet =
      R"sh(run "$(dirname "$SEAMFUZZ")/examples/bullet_hull.so" --range 16 --cases 600 --seed 1)sh";
  EXPECT_EQ(seamfuzz(bullet).code, 1);
  EXPECT_THAT(causes(), ElementsAre("relative-tolerance"));
  EXPECT_EQ(seamfuzz(bullet + " --tolerance 0.02").code, 0);
  EXPECT_EQ(
      seamfuzz("run '" SEAMFUZZ_PLANTED_DIR "/planted_colliders.so' --only decomposition-open-ear "
               "--cases 1500 --seed 1 --tolerance 1e9")
          .code,
      1);
  EXPECT_THAT(causes(), ElementsAre("logic"));
}

// Each fans the ring from its first vertex, and gives a mesh back as one piece.
TEST_F(Colliders, ScriptsGiveIndicesPointsOrTriangles) {
  write("k.py",
        "def decomposition(ring):\n    return [[0, i - 1, i] for i in range(2, len(ring))]\n"
        "def decomposition3d(mesh):\n    return [mesh]\n"
        "def hull3d(p):\n    return [[p[0], p[2], p[1]], [0, 1, 3], [1, 2, 3], [2, 0, 3]]\n");
  write(
      "k.mjs",
      "export const decomposition = (ring) => ring.slice(2).flatMap((_, i) => [0, i + 1, i + 2]);\n"
      "export const decomposition3d = (mesh) => [mesh];\n"
      "export const hull3d = (p) => [[p[0], p[2], p[1]], [0, 1, 3], [1, 2, 3], [2, 0, 3]];\n");
  write(
      "k.cs",
      "using System.Linq; using Seamfuzz;\npublic static class K {\n"
      "public static Point<double>[][] Decomposition(Point<double>[] r) =>\n"
      "  Enumerable.Range(2, r.Length - 2).Select(i => new[] { r[0], r[i - 1], r[i] }).ToArray();\n"
      "public static Point3<double>[][][] Decomposition3d(Point3<double>[][] mesh) => new[] { mesh "
      "};\n"
      "public static int[] Hull3d(Point3<double>[] p) => new[] { 0, 2, 1, 0, 1, 3, 1, 2, 3, 2, 0, "
      "3 };\n}\n");
  // A tetrahedron whose slanted face is pushed in to 1,1,1.
  const std::string dented =
      "0,0,0 0,6,0 6,0,0 0,0,0 6,0,0 0,0,6 0,0,0 0,0,6 0,6,0 "
      "6,0,0 0,6,0 1,1,1 0,6,0 0,0,6 1,1,1 0,0,6 6,0,0 1,1,1";
  for (const std::string file : {"k.py", "k.mjs", "k.cs"}) {
    const auto check = [&](const std::string& question) {
      return seamfuzz(("check " + question).append(" --kernel ").append(file)).out;
    };
    EXPECT_THAT(check("hull3d '0,0,0 4,0,0 0,4,0 0,0,4 1,1,1'"),
                testing::ContainsRegex("4 faces +ok"))
        << file;
    EXPECT_THAT(check("decomposition '0,0 4,0 4,2 2,2 2,4 0,4'"),
                testing::ContainsRegex("4 pieces +ok"))
        << file;
    EXPECT_THAT(check("decomposition '4,0 4,2 2,2 2,4 0,4 0,0'"), HasSubstr("outside the shape"))
        << file;
    EXPECT_THAT(check("decomposition3d '" + dented + "'"), HasSubstr("a dent")) << file;
  }
}

TEST_F(Colliders, AReproducerTellsWhetherTheWrongAnswerStillComes) {
  write("k.py",
        "def decomposition(ring):\n    return [[ring[0], ring[i - 1], ring[i]] for i in range(2, "
        "len(ring))]\n");
  ASSERT_EQ(seamfuzz("run k.py --cases 100 --seed 1").code, 1);
  struct Port {
    std::string format, blank, fan, run;
  };
  for (const Port& port : std::vector<Port>{
           {"python", "raise NotImplementedError(\"call your function here\")",
            "return [[ring[0], ring[i - 1], ring[i]] for i in range(2, len(ring))]", "python3 r"},
           {"js", "throw new Error(\"call your function here\")",
            "return ring.slice(2).map((p, i) => [ring[0], ring[i + 1], p])", "node r"},
           {"cpp", "throw std::logic_error(\"call your function here\")",
            "std::vector<Points> all; for (size_t i = 2; i < ring.size(); ++i) "
            "all.push_back({ring[0], ring[i - 1], ring[i]}); return all",
            "clang++ -std=c++17 -x c++ r && ./a.out"},
           {"csharp", "throw new NotImplementedException(\"call your function here\")",
            "return Enumerable.Range(2, ring.Length - 2).Select(i => new[] { ring[0], ring[i - 1], "
            "ring[i] })",
            "mcs r -out:r.exe && mono r.exe"}}) {
    std::string program =
        seamfuzz("replay seamfuzz-out/findings/*overshoot.json --emit " + port.format).out;
    write("r", program.replace(program.find(port.blank), port.blank.size(), port.fan));
    EXPECT_THAT(shell(port.run).out, HasSubstr("The failure is reproduced.")) << port.format;
  }
}

}  // namespace
}  // namespace seamfuzz::test
