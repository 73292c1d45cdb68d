#include "analysis/epsilon/advice.hpp"

#include <gmock/gmock.h>

#include "analysis/epsilon/witness.hpp"
#include "tests/support/harness.hpp"

namespace seamfuzz::test {
namespace {

using testing::Contains;
using testing::Not;

Case case_of(const Witness& witness) { return fuzz::case_of({witness.points, {}, {}}, ""); }

// The witness is in range, and fails in the campaign's own judge at exactly its cross product.
void expect_genuine(Type type, Conditions conditions, const Witness& witness) {
  conditions.range.full = true;
  const Case input = case_of(witness);
  const auto gets_through = [&](double epsilon) {
    conditions.epsilon = epsilon;
    const Names kinds = verdict_on(builtin("epsilon", type, "orient", conditions).at(0), input);
    return std::ranges::count(kinds, "wrong-answer") +
               std::ranges::count(kinds, "missed-collinear") >
           0;
  };
  EXPECT_TRUE(gets_through(std::abs(witness.computed)));
  EXPECT_EQ(analysis::computed_cross(type, false, input.at(0), input.at(1), input.at(2)),
            witness.computed);
}

double ratio(const Bound& bound) {
  return bound.epsilon.value() / std::abs(bound.witness.value().computed);
}

class Decade : public testing::TestWithParam<std::tuple<Type, double>> {};
INSTANTIATE_TEST_SUITE_P(, Decade,
                         testing::Combine(testing::Values(Type::f32, Type::f64),
                                          testing::Values(1e-3, 0.1, 1.0, 10.0, 1e3, 1e4, 1e7,
                                                          1e9)));

TEST_P(Decade, EachEpsilonIsAboveItsWitnessAndNearIt) {
  const auto [type, reach] = GetParam();
  for (const std::optional<double> edge : {std::optional<double>(), std::optional(reach / 100)}) {
    const Conditions conditions{{-reach, reach}, edge};
    const FloatAdvice advice = analysis::advise_floats(type, conditions);
    expect_genuine(type, conditions, advice.arithmetic.witness.value());
    for (const Bound* bound : {&advice.arithmetic, &advice.fused, &advice.rounded_inputs}) {
      EXPECT_GT(ratio(*bound), 1) << bound->formula;
      EXPECT_LE(ratio(*bound), bound == &advice.arithmetic && !edge ? 1.51 : 2) << bound->formula;
    }
  }
}

TEST(Advice, WhereProductsUnderflowAWrongSignIsOneSubnormalStep) {
  const FloatAdvice advice = analysis::advise_floats(Type::f32, within(1e-21));
  EXPECT_EQ(std::abs(advice.arithmetic.witness.value().computed), 0x1p-149);
  EXPECT_EQ(advice.arithmetic.epsilon, 0x1p-148);
  expect_genuine(Type::f32, within(1e-21), *advice.arithmetic.witness);
  EXPECT_EQ(advice.recommendation.remedy, Remedy::wider);
}

TEST(Advice, WhereProductsOverflowNoEpsilonIsSafe) {
  const FloatAdvice advice = analysis::advise_floats(Type::f64, within(1e200));
  EXPECT_EQ(advice.arithmetic.epsilon, std::nullopt);
  EXPECT_EQ(advice.arithmetic.verdict_on(1e308), Bound::Verdict::unsafe);
  EXPECT_EQ(advice.recommendation.remedy, Remedy::exact);
}

TEST(Advice, FarFromTheOriginNoSignFlipsButInputsRoundCoarsely) {
  const FloatAdvice advice = analysis::advise_floats(Type::f32, {{99990, 100010}});
  EXPECT_EQ(advice.arithmetic.epsilon, 0);
  EXPECT_FALSE(advice.arithmetic.witness);
  // 4 w eta = 4 * 20 * 2^-8.
  EXPECT_NEAR(advice.rounded_inputs.epsilon.value(), 0.3125, 0.001);
  EXPECT_LE(ratio(advice.rounded_inputs), 1.1);
  EXPECT_EQ(advice.recommendation.remedy, Remedy::recentre);
}

TEST(Advice, TheRemedyFollowsTheFeatureSize) {
  const auto remedy = [](Type type, double size) {
    return analysis::advise_floats(type, within(1000), {.feature_size = size})
        .recommendation.remedy;
  };
  EXPECT_EQ(remedy(Type::f32, 1), Remedy::absolute);
  EXPECT_EQ(remedy(Type::f32, 0.01), Remedy::wider);
  EXPECT_EQ(remedy(Type::f64, 1e-6), Remedy::relative);
}

TEST(Advice, ACampaignFindsNoWrongSignAtTheAdvisedEpsilonAndDoesAtAFraction) {
  for (const Type type : {Type::f32, Type::f64}) {
    for (Conditions conditions :
         {within(1000), Conditions{{0, 4100}}, Conditions{{-1e6, 1e6}, 50.0}}) {
      conditions.epsilon = analysis::advised_epsilon(type, conditions);
      const Names kinds = kinds_in(campaign(builtin("epsilon", type, "orient", conditions), 30000));
      EXPECT_THAT(kinds, Not(Contains("wrong-answer")));
      EXPECT_THAT(kinds, Not(Contains("missed-collinear")));
      if (conditions.range.high != 1000) continue;
      *conditions.epsilon /= 4;
      EXPECT_THAT(kinds_in(campaign(builtin("epsilon", type, "orient", conditions), 30000)),
                  Contains("wrong-answer"));
    }
  }
}

TEST(Advice, WrongSignsEndAtTheBoundWhileFalseCollinearsRise) {
  const FloatAdvice advice = analysis::advise_floats(Type::f32, within(1000));
  const std::vector<TradeOff> curve = analysis::measure_trade_offs(advice).curve;
  for (const TradeOff& step : curve) {
    EXPECT_EQ(step.wrong_signs == 0, step.epsilon >= advice.arithmetic.epsilon) << step.epsilon;
  }
  EXPECT_LT(curve.front().false_collinears, curve.back().false_collinears);
}

TEST(IntegerAdvice, TheSafeRangeIsHalfTheRootOfTheLargestProduct) {
  const IntegerAdvice advice = analysis::advise_integers(Type::i32, within(30000));
  EXPECT_EQ(advice.widths.at(0).range, 23170);
  EXPECT_EQ(advice.widths.at(0).suffices, false);
  EXPECT_EQ(advice.widths.at(1).range, 1518500249);
  EXPECT_EQ(advice.widths.at(1).suffices, true);
  EXPECT_FALSE(advice.widths.at(2).witness);
  EXPECT_THAT(verdict_on(builtin("int32", Type::i32, "orient", within(23171)).at(0),
                         case_of(advice.widths[0].witness.value())),
              Contains("wrong-answer"));
  EXPECT_THAT(verdict_on(builtin("integer", Type::i32, "orient", within(2e9)).at(0),
                         case_of(advice.widths[1].witness.value())),
              Contains("wrong-answer"));
}

TEST(IntegerAdvice, FixedPointHasNoOppositeSignUpToItsSafeRange) {
  // (2R)^2 < 32768.
  const ProductWidth width = analysis::advise_integers(Type::q16, std::nullopt).widths.at(0);
  EXPECT_NEAR(width.range, std::sqrt(32768) / 2, 0x1p-16);
  EXPECT_THAT(
      kinds_in(campaign(builtin("fixed-point", Type::q16, "orient", within(width.range)), 30000)),
      Not(Contains("wrong-answer")));
  EXPECT_THAT(
      verdict_on(builtin("fixed-point", Type::q16, "orient").at(0), case_of(width.witness.value())),
      Contains("wrong-answer"));
}

}  // namespace
}  // namespace seamfuzz::test
