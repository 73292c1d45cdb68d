#include "analysis/epsilon/advice.hpp"
#include "analysis/epsilon/sites.hpp"
#include "analysis/epsilon/witness.hpp"
#include "analysis/formula/walk.hpp"
#include "fuzz/builtin/builtin.hpp"
#include "fuzz/generators/generator.hpp"
#include "fuzz/operations/operations.hpp"
#include "oracle/formula_sign.hpp"

namespace seamfuzz::analysis {
namespace {

constexpr std::uint64_t sample_size = 200000;
constexpr int decades_below = 9;
constexpr int decades_above = 3;
constexpr int steps_per_doubling = 4;

// The magnitudes of the computed values, by what an epsilon can do to them.
struct Sample {
  std::vector<double> wrong_signs;
  std::vector<double> off_the_line;

  std::uint64_t cases = 0;

  void add(double computed, Turn exact) {
    if (computed != 0 && turn_of(computed) != exact) wrong_signs.push_back(std::abs(computed));
    if (exact != Turn::collinear) off_the_line.push_back(std::abs(computed));
    ++cases;
  }
  void add(Type type, Point2d a, Point2d b, Point2d c) {
    add(computed_cross(type, false, a, b, c), oracle::orient(a, b, c));
  }
};

// Inputs at every distance from the formula's zeros. The oracle is slower here, so they are fewer.
Sample sample_formula(const FloatAdvice& advice) {
  const Formula& formula = *advice.formula;
  const Question question{&formula, float_format(advice.type), extent_of(advice.conditions)};
  Sample sample;
  if (!Walk::has_room(question)) return sample;
  Walk walk(question, 1);
  const auto add = [&] {
    walk.evaluator.run(walk.values);
    if (const std::optional<int> sign = oracle::formula_sign(formula, walk.values))
      sample.add(walk.evaluator.computed(formula.result), static_cast<Turn>(*sign));
  };
  if (advice.arithmetic.witness) {
    walk.values = advice.arithmetic.witness->points[0];
    add();
  }
  for (std::uint64_t i = 0; i < sample_size / 10; ++i) {
    walk.scatter();
    if (walk.project(formula.result)) {
      walk.set_coarse(walk.random.one_in(4));
      const double error = walk.evaluator.error(formula.result);
      walk.nudge(walk.evaluator.truth(formula.result), error * walk.random.scale(0x1p-8, 0x1p12));
    }
    add();
  }
  return sample;
}

Sample sample_cross_product(const FloatAdvice& advice) {
  const fuzz::Target target = fuzz::make_target(
      fuzz::load_builtin(*fuzz::find_builtin("exact"), advice.type, {}).front(), advice.conditions);
  fuzz::Sampler sampler(target, 1);
  Sample sample;
  if (const std::optional<Witness>& witness = advice.arithmetic.witness) {
    const fuzz::Case input = fuzz::case_of({witness->points, {}, {}}, "");
    sample.add(advice.type, input.at(0), input.at(1), input.at(2));
  }
  for (fuzz::Case input;
       sample.cases < sample_size && fuzz::generate(sampler, input, {}, fuzz::Scene::none);) {
    sample.add(advice.type, input.at(0), input.at(1), input.at(2));
  }
  return sample;
}

}  // namespace

TradeOffs measure_trade_offs(const FloatAdvice& advice) {
  Sample sample = advice.formula ? sample_formula(advice) : sample_cross_product(advice);
  TradeOffs result{sample.cases, {}};
  std::ranges::sort(sample.wrong_signs);
  std::ranges::sort(sample.off_the_line);

  // The steps pass through the bound itself.
  double anchor = advice.arithmetic.epsilon.value();
  if (anchor == 0) {
    anchor = std::max(advice.rounded_inputs.epsilon.value_or(0), facts(advice.type).least);
  }
  const int steps_per_decade = steps_per_doubling * 10 / 3;
  for (int i = -decades_below * steps_per_decade; i <= decades_above * steps_per_decade; ++i) {
    const double epsilon = anchor * std::exp2(static_cast<double>(i) / steps_per_doubling);
    if (epsilon == 0 || std::isinf(epsilon)) continue;
    const auto below = [&](const std::vector<double>& sorted) {
      return static_cast<std::uint64_t>(std::ranges::lower_bound(sorted, epsilon) - sorted.begin());
    };
    result.curve.push_back({epsilon, sample.wrong_signs.size() - below(sample.wrong_signs),
                            below(sample.off_the_line)});
  }
  return result;
}

}  // namespace seamfuzz::analysis
