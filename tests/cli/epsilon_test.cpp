#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class EpsilonCommand : public Program {
 protected:
  json advice(const std::string& arguments) const {
    return json::parse(seamfuzz("epsilon --json " + arguments).out);
  }
};

TEST_F(EpsilonCommand, FloatsWithinAThousandNeedJustOverAHalf) {
  const json result = advice("--type f32 --range 1000");
  EXPECT_EQ(result["range"], json({-1000, 1000}));
  EXPECT_EQ(result["max_edge"], nullptr);
  EXPECT_EQ(result["arithmetic"]["epsilon"], 0.5 + 0x1p-24);
  EXPECT_EQ(std::abs(result["arithmetic"]["witness"]["cross"].get<double>()), 0.5);
  EXPECT_EQ(result, advice("--type f32 --range 1000"));
  const Outcome text = seamfuzz("epsilon --type f32 --range 1000 --feature-size 0.01");
  EXPECT_THAT(text.out, HasSubstr("no epsilon is both safe and fine enough"));
  EXPECT_THAT(text.out, testing::Not(HasSubstr("\n\n\n")));
  expect_fits_the_page(text.out);
}

TEST_F(EpsilonCommand, AnyoneCanCheckTheWitnesses) {
  for (const std::string setting : {"f32 --range 1000", "f64 --range 0.001",
                                    "f32 --range -5:1e6 --max-edge 30", "f64 --range 3:1e9"}) {
    const Outcome outcome = seamfuzz("epsilon --json --type " + setting +
                                     " | python3 \"$SOURCE/tests/cli/verify_witnesses.py\"");
    EXPECT_EQ(outcome.out, "verified\n") << setting << outcome.err;
  }
}

TEST_F(EpsilonCommand, CheckTellsSafeUnsafeAndUnproven) {
  const std::string check = "epsilon --type f32 --range 1000 --check ";
  for (const char* unsafe : {"0", "1e-6", "0.5"}) {
    const Outcome outcome = seamfuzz(check + unsafe);
    EXPECT_EQ(outcome.code, 1);
    EXPECT_THAT(outcome.out, testing::ContainsRegex("^UNSAFE.*points +\\("));
  }
  EXPECT_EQ(seamfuzz(check + "0.50000006").code, 0);
  EXPECT_EQ(advice("--type f32 --range 1000 --check 0.51")["check"]["fused"], "unsafe");
  EXPECT_EQ(seamfuzz("epsilon --type f32 --range full --check 1e38").code, 1);
  // One value lies above 1024 here: enough to double the bound, and too few for a witness.
  const Outcome between = seamfuzz("epsilon --type f32 --range 1024.0001 --check 1.2");
  EXPECT_EQ(between.code, 0);
  EXPECT_THAT(between.out, HasSubstr("between witness and proof"));
}

TEST_F(EpsilonCommand, IntegersGetASafeRangeForEachWidth) {
  EXPECT_EQ(advice("--type i32 --range 1000")["safe_range"],
            json({{"32", 23170}, {"64", 1518500249}, {"128", 2147483647}}));
  expect_fits_the_page(seamfuzz("epsilon --type q16").out);
}

TEST_F(EpsilonCommand, TheTableSpansTheDecadesAndThePlotMarksTheBound) {
  const Outcome table = seamfuzz("epsilon --type f32 --table");
  EXPECT_THAT(table.out, testing::ContainsRegex("1000 +0.614 +0.501 +0.5 "));
  expect_fits_the_page(table.out);
  EXPECT_EQ(seamfuzz("epsilon --type f32 --range 1000 --html plot.html").code, 0);
  EXPECT_THAT(read("plot.html"), HasSubstr("An epsilon of 0.6132813 is proven safe"));
  EXPECT_THAT(read("plot.html"), HasSubstr("abs(cross) &lt; epsilon"));
}

TEST_F(EpsilonCommand, BadInputIsRefusedInOneLine) {
  expect_refused("epsilon --range 1", "--type");
  expect_refused("epsilon --type f32", "--range is needed");
  expect_refused("epsilon --type f32 --range 1e39", "goes beyond f32");
  expect_refused("epsilon --type f32 --range 1 --check -1", "--check '-1'");
  expect_refused("epsilon --type f32 --range 1 --lang pyhton", "did you mean 'python'?");
  expect_refused("epsilon --type f64 --range 1 --remedy wider", "for f32 only");
  expect_refused("epsilon --type f32 --range 1 --html missing/plot.html", "cannot write");
  expect_refused("epsilon --type i32 --check 1", "needs no epsilon");
  expect_refused("epsilon --type f32 --table --check 1", "cannot go with --table");
}

struct Language {
  std::string name;
  std::string file;
  std::string before;  // the snippets
  std::string print;   // a statement, with CALL in it
  std::string between;
  std::string after;  // the statements
  std::string run;
};

void PrintTo(const Language& language, std::ostream* out) { *out << language.name; }

class PastedCode : public EpsilonCommand, public testing::WithParamInterface<Language> {};
INSTANTIATE_TEST_SUITE_P(
    , PastedCode,
    testing::Values(
        Language{
            "cpp", "a.cpp", "#include <cstdio>\n", "std::printf(\"%d\\n\", CALL);", "int main() {",
            "}",
            R"(clang++ -std=c++17 -Wall -Wpedantic -Werror -I"$SOURCE/kernels" -I"$SOURCE/values" a.cpp && ./a.out)"},
        Language{"csharp", "a.cs", "class A {", "System.Console.WriteLine(CALL);",
                 "static void Main() {", "}}", "mcs -r:System.Numerics a.cs && mono a.exe"},
        Language{"js", "a.js", "", "console.log(CALL);", "", "", "node a.js"},
        Language{"python", "a.py", "", "print(CALL)", "\n", "", "python3 a.py"}));

TEST_P(PastedCode, RunsAndGivesNoWrongSignOnTheWitness) {
  const Language& language = GetParam();
  for (const std::string remedy : {"absolute", "relative", "wider", "recentre", "exact"}) {
    const json result =
        advice("--type f32 --range 1000 --lang " + language.name + " --remedy " + remedy);
    const json& witness = result["arithmetic"]["witness"];
    std::string source =
        language.before + result["recommendation"]["code"].get<std::string>() + language.between;
    for (const json& points :
         {json{{0, 0}, {9, 0}, {0, 9}}, json{{0, 0}, {0, 9}, {9, 0}}, witness["points"]}) {
      std::string call = language.name == "csharp" ? "Turn(" : "turn(";
      for (const json& x : points.flatten()) {
        call += (language.name == "csharp" ? "(float)" : "") + x.dump() + ",";
      }
      call.back() = ')';
      source += std::string(language.print).replace(language.print.find("CALL"), 4, call) + "\n";
    }
    write(language.file, source + language.after);
    const Outcome outcome = shell(language.run);
    const std::string truth =
        witness["exact"] == "left" ? "1" : (witness["exact"] == "right" ? "-1" : "0");
    EXPECT_THAT(outcome.out,
                testing::AnyOf("1\n-1\n" + truth + "\n", remedy == "exact" ? "" : "1\n-1\n0\n"))
        << remedy << outcome.err;
    EXPECT_EQ(outcome.code, 0) << outcome.err;
  }
}

}  // namespace
}  // namespace seamfuzz::test
