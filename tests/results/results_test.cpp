#include <gmock/gmock.h>

#include <bit>

#include "fuzz/generators/random.hpp"
#include "results/file_names.hpp"
#include "results/gate.hpp"
#include "results/json.hpp"
#include "tests/support/sample_results.hpp"

namespace seamfuzz::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Json, EveryCoordinateReadsBackExactlyInAnyDimension) {
  Results results = sample_results("a \"quoted\" name");
  results.settings.seed = UINT64_MAX;
  fuzz::Random random(1);
  std::vector<Coordinates>& points = results.findings[0].deepest.points;
  points.push_back({0x1p53, -0x1p53, 0x1p-1074, 0x1.fffffffffffffp1023, 0.1F});
  while (points.size() < 2000) {
    if (const auto x = std::bit_cast<double>(random.bits()); std::isfinite(x)) {
      points.push_back({x, -x, x / 3});
    }
  }
  EXPECT_TRUE(results_from_json(results_to_json(results)) == results);
}

TEST(Json, EverySortOfAnswerReadsBack) {
  Results results = sample_results();
  results.findings[0].smallest.calls = {{{0}, {"cw", -2.5}, {"ccw", INFINITY}},
                                        {{1}, {.value = 0.25}, {}},
                                        {{2}, {.indices = Indices{0, -1}}, {.value = -INFINITY}}};
  const Results alone = results_from_json(finding_to_json(results.findings[0], results.runs[0]));
  EXPECT_TRUE(alone.findings == results.findings);
  EXPECT_TRUE(alone.runs == results.runs);
}

std::string edited(const std::string& from, const std::string& to) {
  std::string text = results_to_json(sample_results());
  return text.replace(text.find(from), from.size(), to);
}

TEST(Json, CoordinatesMayBeDecimalStrings) {
  EXPECT_TRUE(results_from_json(edited("[0.9,0.2]", R"(["0.9","2e-1"])")) == sample_results());
}

TEST(Json, ABadFileIsRefusedWithItsCause) {
  const std::vector<std::pair<std::string, std::string>> files{
      {"", "empty"},
      {results_to_json(sample_results()).substr(0, 300), "cut short"},
      {"[1, 2]", "neither the results nor a finding"},
      {R"({"name": "a package"})", "neither the results nor a finding"},
      {std::string(100000, '['), "nested"},
      {edited(R"("format": 1)", R"("format": 2)"), "format 2"},
      {edited("[0.9,0.2]", R"([0.9,"nan"])"),
       "findings[0].smallest.points[2][1] should be a finite number"},
      {edited("[0,1,2]", "[0,1,3]"), "index of one of the points"},
      {edited(R"("kind": "wrong-answer")", R"("kind": "new")"), "findings[0].kind"},
      {edited(R"("kernel": "mine")", R"("kernel": "other")"), "has no run"},
  };
  for (const auto& file : files) {
    EXPECT_THAT([&] { results_from_json(file.first); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr(file.second)));
  }
}

TEST(Gate, ToleranceExcusesUpToItsDepth) {
  const Finding finding = sample_results().findings[0];
  EXPECT_TRUE(fails(Gate{}, finding));
  EXPECT_TRUE(fails({.tolerance = 0.49}, finding));
  EXPECT_FALSE(fails({.tolerance = 0.5}, finding));
  EXPECT_FALSE(fails({.fail_on = {Class::seam, Class::crash}}, finding));
}

TEST(Gate, NoToleranceExcusesALeakACrashOrAFaultOfLogic) {
  Finding finding = sample_results().findings[0];
  const Gate lenient{.tolerance = 1e9};
  for (const Kind kind : {Kind::gap, Kind::ray_leak, Kind::tunnel, Kind::walk_cycle, Kind::crash,
                          Kind::hang, Kind::non_finite}) {
    finding.kind = kind;
    EXPECT_TRUE(fails(lenient, finding)) << name(kind);
  }
  finding.kind = Kind::overlap;
  EXPECT_FALSE(fails(lenient, finding));
  finding.smallest.logic = true;
  EXPECT_TRUE(fails(lenient, finding));
}

TEST(FileNames, AreSafeAndDistinct) {
  Results results = sample_results("../My Engine");
  results.findings.push_back(sample_results("my$(engine)").findings[0]);
  EXPECT_THAT(file_names(results.findings),
              ElementsAre("my-engine-f64-orient-wrong-answer.json",
                          "my-engine-f64-orient-wrong-answer-2.json"));
}

TEST(ShortestDecimal, IsShortInItsOwnType) {
  EXPECT_EQ(shortest_decimal(Type::f32, 2.8F), "2.8");
  EXPECT_EQ(shortest_decimal(Type::f64, 2.8F), "2.799999952316284");
  EXPECT_EQ(shortest_decimal(Type::q16, 58982 / 65536.0), "0.9");
  EXPECT_EQ(shortest_decimal(Type::q16, 1 / 65536.0), "0.00002");
  EXPECT_EQ(shortest_decimal(Type::i64, 0x1p53), "9007199254740992");
  EXPECT_EQ(shortest_decimal(Type::f64, -0x1p-1074), "-5e-324");
}

}  // namespace
}  // namespace seamfuzz::test
