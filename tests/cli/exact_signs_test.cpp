// The functions that `epsilon --remedy exact` writes.
#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

class ExactSigns : public Program, public testing::WithParamInterface<const char*> {};
INSTANTIATE_TEST_SUITE_P(, ExactSigns, testing::Values("cpp", "csharp", "js", "python"),
                         [](const auto& test) { return std::string(test.param); });

TEST_P(ExactSigns, PassACampaignOverEveryFiniteDouble) {
  const std::string language = GetParam();
  const Outcome run = shell(
      R"("$SEAMFUZZ" run $(python3 "$SOURCE/tests/cli/exact_signs.py" "$SEAMFUZZ" )" + language +
      " odd incircle orient3d) --cxxflags '-O1 -std=c++17 -Wall -Wextra -Werror' --range full "
      "--seed 1 --cases " +
      (language == "python" ? "100" : "500"));
  ASSERT_EQ(run.code, 0) << run.out << run.err;
  const nlohmann::json stored = results();
  ASSERT_EQ(stored["runs"].size(), 3);
  EXPECT_EQ(stored["runs"][0]["conventions"]["left"], "positive");
  EXPECT_EQ(stored["runs"][1]["conventions"]["inside"], "positive");
  EXPECT_EQ(stored["runs"][2]["conventions"]["above"], "positive");
}

TEST_F(Program, TwoExactSignsOfOneNameLinkIntoOneProgram) {
  write("a.cpp",
        "#include \"a.hpp\"\n#include \"a.hpp\"\nint cross() { return exact_sign(1, 2, 2, 4); }");
  write("b.cpp",
        "#include \"b.hpp\"\nint cross();\nint main() { return cross() || exact_sign(1, 2, 2, -1); "
        "}");
  const Outcome run =
      shell(R"("$SEAMFUZZ" epsilon --type f64 --remedy exact --formula 'ax*by - ay*bx' >a.hpp &&
    "$SEAMFUZZ" epsilon --type f64 --remedy exact --formula 'ax*bx + ay*by' >b.hpp && g++ -std=c++11 a.cpp b.cpp && ./a.out)");
  EXPECT_EQ(run.code, 0) << run.err;
}

TEST_F(Program, AReportOffersTheExactSignAndOnlyAPolynomialGetsOne) {
  write(
      "my.mjs",
      "export const orient = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);");
  EXPECT_THAT(seamfuzz("run my.mjs --cases 500 --seed 1").out,
              testing::ContainsRegex("--formula\\s+cross.*--remedy\\s+exact"));
  expect_refused("epsilon --formula 'ax / bx - 1' --type f64 --remedy exact",
                 "multiply out ax / bx");
}

}  // namespace
}  // namespace seamfuzz::test
