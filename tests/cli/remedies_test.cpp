// Each remedy that a report can print is applied here, and its cause must go.
#include <regex>
#include <set>

#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using testing::HasSubstr;

class Remedies : public Program {
 protected:
  std::set<std::string> diagnosis_ids() const {
    std::set<std::string> ids;
    const nlohmann::json stored = results();
    for (const nlohmann::json& diagnosis : stored["diagnoses"]) ids.insert(diagnosis["id"]);
    return ids;
  }

  // What the report of a campaign prints, had its function been written in that file.
  std::string exact_code_in(const std::string& file, nlohmann::json stored) const {
    stored["runs"][0]["source"] = {{"file", file}, {"cxxflags", ""}, {"ldflags", ""}};
    write("foreign.json", stored.dump());
    const std::string text = seamfuzz("report foreign.json").out;
    const std::size_t start = text.find("\n  exact   ");
    return std::regex_replace(text.substr(start, text.find("\n\n", start) - start),
                              std::regex("\n.{10}"), "\n");
  }

  // Runs a script that rounds, then its exact version.
  void expect_cure(const std::string& file, const std::string& faulty, const std::string& advice,
                   const std::string& cured) const {
    write(file, faulty);
    EXPECT_THAT(seamfuzz("run " + file + " --cases 2000 --seed 1").out, HasSubstr(advice));
    write(file, cured);
    EXPECT_EQ(seamfuzz("run " + file + " --cases 2000 --seed 1").code, 0);
  }
};

TEST_F(Remedies, EachCauseGoesWhenItsAdviceIsFollowed) {
  const Outcome run = seamfuzz(
      R"(run "$SOURCE/tests/cli/kernels/remedies.cpp" --cxxflags='-O0 -std=c++17' --cases 4000 --seed 1)");
  const nlohmann::json stored = results();
  ASSERT_EQ(stored["runs"].size(), 18) << run.err;
  for (const nlohmann::json& function : stored["runs"]) {
    const std::string cause = function["kernel"];
    const std::string method = function["method"];
    const std::string id = std::string(cause)
                               .append(":")
                               .append(function["type"])
                               .append("/orient:")
                               .append(method)
                               .append("/")
                               .append(cause);
    EXPECT_EQ(diagnosis_ids().contains(id), method == "faulty") << id << "\n" << run.out;
  }
}

TEST_F(Remedies, TheExactCodeThatIsPrintedPassesEveryCheckUnderTheSameRules) {
  const std::vector<std::pair<std::string, std::string>> functions{
      {"orient", "a, b, c"},
      {"segments:parametric", "a, b, c, d"},
      {"intercept:parametric", "start, end, a, b"},
      {"point-on-segment", "p, a, b"},
      {"point-in-triangle:barycentric", "p, a, b, c"},
      {"point-in-polygon:ray-casting", "p, ring"},
      {"point-in-polygon:winding", "p, ring"},
      {"point-in-region:ray-casting", "p, rings"},
      {"area", "ring"},
      {"hull", "points"},
      {"incircle", "a, b, c, d"},
      {"orient3d", "a, b, c, d"},
      {"insphere", "a, b, c, d, e"},
      {"segment-triangle:volumes", "start, end, a, b, c"},
      {"ray-triangle:volumes", "origin, direction, a, b, c"},
      {"triangles:six-edges", "a, b, c, d, e, f"},
      {"point-in-mesh:ray-parity", "p, mesh"},
      {"point-in-mesh:winding", "p, mesh"}};
  std::string includes = "#include <seamfuzz/adapter.hpp>\n";
  std::string body;
  std::vector<nlohmann::json> fills;
  for (const auto& [question, parameters] : functions) {
    const std::string text = seamfuzz("run float --cases 1000 --seed 1 --op " + question).out;
    fills.push_back(results()["runs"][0]["conventions"]["fill"]);
    std::smatch code;
    ASSERT_TRUE(std::regex_search(text, code,
                                  std::regex("\n  exact +((?: *#include .*\n)+) *(return [^;]*;)")))
        << text;
    includes += code[1];
    body += "k." +
            std::regex_replace(question.substr(0, question.find(':')), std::regex("-"), "_") +
            "([](" + std::regex_replace(parameters, std::regex(R"(\w+)"), "auto $&") + ") { " +
            code[2].str() + " }).method(\"" + std::to_string(fills.size()) + "\");\n";
  }
  write("cured.cpp", includes + "SEAMFUZZ_KERNEL(k, \"cured\", float) {\n" + body + "}\n");
  const Outcome cured =
      seamfuzz("run cured.cpp --cxxflags='-O0 -std=c++17 -pedantic-errors' --cases 2000 --seed 1");
  ASSERT_EQ(cured.code, 0) << cured.out << cured.err;
  for (std::size_t i = 0; i < fills.size(); ++i)
    EXPECT_EQ(results()["runs"][i]["conventions"]["fill"], fills[i]);
}

class RemediesIn : public Remedies, public testing::WithParamInterface<const char*> {};
INSTANTIATE_TEST_SUITE_P(, RemediesIn, testing::Values("cured.py", "cured.mjs", "cured.cs"));

TEST_P(RemediesIn, TheExactCodePassesEveryCheck) {
  const std::string file = GetParam();
  for (const std::string question :
       {"orient", "segments:parametric", "intercept:parametric", "point-in-triangle:barycentric",
        "point-in-polygon:ray-casting", "point-in-polygon:winding", "point-on-segment",
        "point-in-region:ray-casting", "area", "hull", "incircle", "orient3d", "insphere",
        "segment-triangle:volumes", "ray-triangle:volumes", "triangles:six-edges",
        "point-in-mesh:winding"}) {
    seamfuzz("run double --cases 1000 --seed 1 --op " + question);
    const nlohmann::json stored = results();
    SCOPED_TRACE(question);
    write(file, exact_code_in(file, stored));
    const Outcome cured = seamfuzz("run " + file + " --cases 100 --seed 1 --out cured");
    ASSERT_EQ(cured.code, 0) << cured.out << cured.err;
    EXPECT_EQ(results("cured")["runs"][0]["conventions"]["fill"],
              stored["runs"][0]["conventions"].value("fill", nlohmann::json()));
  }
}

TEST_F(Remedies, TheExactCodeKeepsCullingAndTheRuleForCoplanarShots) {
  seamfuzz("run double --cases 1000 --seed 1 --op ray-triangle:volumes");
  nlohmann::json stored = results();
  for (const auto& [file, culling, coplanar] :
       std::vector<std::array<std::string, 3>>{{"cured.py", "front", "miss"},
                                               {"cured.mjs", "back", "hit"},
                                               {"cured.cs", "back", "miss"},
                                               {"back.so", "back", "miss"},
                                               {"front.so", "front", "hit"}}) {
    SCOPED_TRACE(file);
    stored["runs"][0]["conventions"].update({{"culling", culling}, {"coplanar", coplanar}});
    std::string code = exact_code_in(file, stored);
    const std::string cured = file.ends_with(".so") ? "cured.cpp" : file;
    if (file.ends_with(".so"))
      code =
          std::regex_replace(code, std::regex("return [^;]*;"), R"(#include <seamfuzz/adapter.hpp>
        SEAMFUZZ_KERNEL(k, "cured", double) {
          k.ray_triangle([](auto origin, auto direction, auto a, auto b, auto c) { $& });
        })");
    write(cured, code);
    const Outcome outcome = seamfuzz("run " + cured + " --cases 100 --seed 1 --out cured");
    ASSERT_EQ(outcome.code, 0) << outcome.out << outcome.err;
    EXPECT_EQ(results("cured")["runs"][0]["conventions"], stored["runs"][0]["conventions"]);
  }
}

TEST_F(Remedies, FractionsCureRoundingInPython) {
  expect_cure("mine.py", textbook_orient, "fractions.Fraction",
              "from fractions import Fraction\n" + textbook_orient +
                  "textbook = orient\ndef orient(*points):\n"
                  "    return textbook(*([Fraction(x) for x in p] for p in points))\n");
}

TEST_F(Remedies, WholeNumbersCureRoundingInJavaScript) {
  const std::string cross =
      "const cross = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);\n";
  expect_cure("mine.mjs", cross + "export const orient = cross;", "until they are whole",
              cross +
                  "export const orient = (...all) => Number(cross(...all.map((p) => p.map((x) => "
                  "BigInt(x * 2 ** 200)))));");
}

TEST_F(Remedies, AToleranceIsOfferedOnlyWhereItWouldPass) {
  const std::string run = "run double --op orient3d --range 10:1000 --cases 4000 --seed 1";
  const std::string text = seamfuzz(run).out;
  std::smatch offer;
  ASSERT_TRUE(std::regex_search(text, offer, std::regex(R"(--tolerance\s+(\S+)\.\s)"))) << text;
  EXPECT_EQ(seamfuzz(run + " --tolerance " + offer[1].str()).code, 0);
  // No tolerance excuses a leak.
  EXPECT_THAT(seamfuzz("run float --op intercept:parametric --cases 4000 --seed 1").out,
              testing::Not(HasSubstr("--tolerance")));
}

}  // namespace
}  // namespace seamfuzz::test
