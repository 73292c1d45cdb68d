#include <gtest/gtest.h>

#include <algorithm>

#include "fuzz/builtin/builtin.hpp"
#include "fuzz/campaign/campaign.hpp"
#include "fuzz/diagnosis/diagnostician.hpp"
#include "fuzz/diagnosis/relatives.hpp"
#include "fuzz/functions/proportions.hpp"
#include "fuzz/generators/generator.hpp"
#include "fuzz/operations/operations.hpp"
#include "results/diagnoses.hpp"
#include "results/json.hpp"

namespace seamfuzz::fuzz {
namespace {

std::vector<Target> float_targets() {
  std::vector<Target> targets;
  for (const Function& function : load_builtin(*find_builtin("float"), Type::f32, {})) {
    if (targets.empty() || targets.back().function.signature != function.signature)
      targets.push_back(make_target(function, {{-1000, 1000}}));
  }
  return targets;
}

TEST(Relatives, AreSmallWholeNumbersOnWhichEveryExactTestComesOutTheSame) {
  for (const Target& target : float_targets()) {
    Sampler sampler(target, 1);
    int found = 0;
    for (int i = 0; i < 60; ++i) {
      Case input;
      ASSERT_TRUE(generate(sampler, input, {}, Scene::none));
      const std::optional<Case> relative = small_relative(target, input, sampler.random());
      if (!relative) continue;
      ++found;
      EXPECT_TRUE(are_related(target, input, *relative));
      for (const double x : relative->points.coordinates())
        EXPECT_TRUE(x == std::trunc(x) && std::abs(x) <= 63) << x;
    }
    EXPECT_GT(found, 10) << target.function.name.id();
  }
}

TEST(Proportions, AreThoseOfWallsAndFacesAndNeverOfTheQuery) {
  const auto of = [](std::string_view op, const std::vector<Point2d>& points) {
    return proportions_of(*find_signature(op), points);
  };
  // A 3 4 5 triangle, with the query on a corner.
  const Proportions triangle = of("point-in-triangle", {{0, 0}, {0, 0}, {4, 0}, {0, 3}});
  EXPECT_EQ(triangle.shortest_edge, 3);
  EXPECT_NEAR(triangle.least_angle, 36.8699, 1e-4);
  // tan 1° is 0.01746.
  EXPECT_TRUE(of("intercept", {{0, -0.9}, {100, 0.9}, {0, 0}, {100, 0}}).is_ordinary(100));
  EXPECT_FALSE(of("intercept", {{0, -0.8}, {100, 0.8}, {0, 0}, {100, 0}}).is_ordinary(100));
  EXPECT_TRUE(of("intercept", {{0, 50}, {100, 50}, {0, 0}, {100, 0}}).is_ordinary(100));
  EXPECT_FALSE(of("orient", {{0, 0}, {0.09, 0}, {100, 0}}).is_ordinary(100));
}

TEST(Observations, JoinInAnyOrderAndSurviveJsonAndExplainEveryFinding) {
  const std::vector<Target> targets = float_targets();
  std::vector<Results> parts;
  for (std::uint64_t seed = 1; seed <= 3; ++seed)
    parts.push_back(run_campaign({targets[2], targets[5]}, {seed, 200, {}, {}}, 1));
  const auto joined = [&](std::initializer_list<std::size_t> order) {
    Results whole;
    for (const std::size_t i : order) join(whole, results_from_json(results_to_json(parts[i])));
    return whole;
  };
  const Results whole = joined({0, 1, 2});
  EXPECT_EQ(whole.observations, joined({2, 0, 1}).observations);
  EXPECT_EQ(joined({1}).observations, parts[1].observations);
  ASSERT_FALSE(whole.findings.empty());
  for (const Finding& finding : whole.findings)
    EXPECT_FALSE(diagnoses_of(whole, finding).empty()) << finding.id();
}

}  // namespace
}  // namespace seamfuzz::fuzz
