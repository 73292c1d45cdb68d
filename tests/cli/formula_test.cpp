// `epsilon --formula` and `epsilon --kernel`.
#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class FormulaCommand : public Program {
 protected:
  json advice(const std::string& arguments) const {
    const Outcome outcome = seamfuzz("epsilon --json " + arguments);
    write("advice.json", outcome.out);
    return json::parse(outcome.out);
  }

  // Its witnesses are recomputed in rationals.
  json verified(const std::string& arguments, double most_over_witness) const {
    json result = advice(arguments);
    const Outcome check =
        shell(R"(python3 "$SOURCE/tests/cli/verify_formula_witnesses.py" <advice.json)");
    EXPECT_EQ(check.out, "verified\n") << arguments << check.err;
    EXPECT_LE(
        result["arithmetic"]["epsilon"].get<double>(),
        most_over_witness * std::abs(result["arithmetic"]["witness"]["computed"].get<double>()));
    return result;
  }
};

TEST_F(FormulaCommand, TheExpandedFormNeedsThousandsOfTimesTheCrossProductsEpsilon) {
  const std::string setting = " --type f32 --range 8192 --max-edge 64";
  const json plain = advice(setting);
  const json expanded =
      verified("--formula expanded --html plot.html --check 0.0006" + setting, 1.7);
  EXPECT_GT(std::abs(expanded["arithmetic"]["witness"]["computed"].get<double>()),
            1e4 * plain["arithmetic"]["epsilon"].get<double>());
  EXPECT_EQ(expanded["check"]["arithmetic"], "unsafe");
  EXPECT_EQ(expanded["rounded_inputs"]["witness"]["exact"], "zero");
  EXPECT_THAT(read("plot.html"), HasSubstr("False ties"));
  EXPECT_THAT(seamfuzz("epsilon" + setting).out,
              HasSubstr("only for the cross product in this form"));
  write("mine.txt", "\xef\xbb\xbf(qx - px) * (ry - py)\r\n - (qy - py) * (rx - px)\r\n");
  const json same = verified("--formula @mine.txt" + setting, 1.01);
  EXPECT_EQ(same["arithmetic"]["epsilon"], plain["arithmetic"]["epsilon"]);
}

TEST_F(FormulaCommand, AVanishingDivisorHasNoEpsilonUntilItsCureIsAssumed) {
  const std::string question = "--formula distance --type f64 --range 1000";
  const json bare = advice(question)["arithmetic"];
  EXPECT_TRUE(bare["epsilon"].is_null());
  EXPECT_EQ(bare["reason"], "no epsilon is safe: the divisor len may vanish");
  EXPECT_THAT(bare["witness"]["computed"].get<std::string>(), HasSubstr("inf"));
  EXPECT_EQ(
      verified(question + " --assume '" + bare["assume"].get<std::string>() + "'", 2.1)["degree"],
      1);
  expect_refused("epsilon " + question + " --assume 'len >= 3000'", "nothing to prove");
  const Outcome overflow = seamfuzz("epsilon --formula cross --type f32 --range 1e30 --check 1");
  EXPECT_EQ(overflow.code, 1);
  EXPECT_THAT(overflow.out, HasSubstr("may overflow"));
}

TEST_F(FormulaCommand, StrictFailsWhatLiesBetweenWitnessAndProof) {
  const std::string check = "epsilon --type f32 --range 1024.0001 --check 1.2";
  EXPECT_EQ(seamfuzz(check).code, 0);
  EXPECT_EQ(seamfuzz(check + " --strict").code, 1);
  // Rounding never reverses the order of two products.
  const Outcome safe = seamfuzz(
      "epsilon --formula 'j * j - k * 3' --var j=1:2 --var k=5 --type f32 --check 0 --strict");
  EXPECT_EQ(safe.code, 0) << safe.err;
  EXPECT_THAT(safe.out, HasSubstr("j in 1:2, k in ±5"));
}

TEST_F(FormulaCommand, TakesALevelInSpaceAndMakesATable) {
  write("tower.obj", "v 0 0 0\nv 3 0 0\nv 0 500 4\nf 1 2 3\n");
  const json table = advice(
      "--formula 'ax * ay * az - bz' --type f32 --level tower.obj --max-edge 9 --table")["table"];
  ASSERT_EQ(table.size(), 14);
  EXPECT_EQ(table[13]["range"], json({0, 500}));
  EXPECT_TRUE(table[0]["degree"].is_null());
}

TEST_F(FormulaCommand, IntegersGetTheRangeInWhichNoStepOverflows) {
  // The largest tetrahedron in a cube of side 2R has a determinant of 2 (2R)^3, so R^3 < 2^27.
  const json volume = advice("--formula orient3d --type i32 --range 1e6 --max-edge 1000");
  EXPECT_EQ(volume["safe_range"]["32"], 511);
  EXPECT_EQ(volume["safe_edge"]["32"], 1023);
  EXPECT_EQ(volume["witness"]["32"]["computed"], 2147483648);
  EXPECT_EQ(volume["suffices"]["32"], true);
  EXPECT_EQ(advice("--formula cross --type i32")["safe_range"], advice("--type i32")["safe_range"]);
  EXPECT_EQ(advice("--formula expanded --type i32 --range 1e6 --max-edge 1000")["suffices"]["32"],
            false);
  expect_refused("epsilon --formula distance --type i32", "multiply it out");
}

TEST_F(FormulaCommand, ACompiledFunctionIsMeasuredAndNothingIsCalledProven) {
  write("my.cpp", R"(#include <seamfuzz/adapter.hpp>
SEAMFUZZ_KERNEL(k, "game", float) {
  k.orient([](auto a, auto b, auto c) { return a.y * b.x - a.x * b.y + b.y * c.x - b.x * c.y + c.y * a.x - c.x * a.y; });
})");
  const json measured = advice(
      "--kernel my.cpp --cxxflags '-O0 -ffp-contract=off' --only game --op orient --range 8192 "
      "--max-edge 64 --time 1s --check 0.0006");
  EXPECT_EQ(measured["proven"], false);
  EXPECT_TRUE(measured["arithmetic"]["epsilon"].is_null());
  EXPECT_EQ(measured["check"]["arithmetic"], "unsafe");
  write("sign.py",
        "def orient(a, b, c):\n    return (lambda d: (d > 0) - (d < 0))((b.x - a.x) * (c.y - a.y) "
        "- (b.y - a.y) * (c.x - a.x))\n");
  expect_refused("epsilon --kernel sign.py", "gives only a sign");
  write(
      "my.mjs",
      "export const orient = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);");
  const Outcome text = seamfuzz("epsilon --kernel my.mjs --time 300ms --check 1 --strict");
  EXPECT_EQ(text.code, 1);
  EXPECT_THAT(text.out, testing::ContainsRegex("^NO PROOF.*UNPROVEN"));
}

}  // namespace
}  // namespace seamfuzz::test
