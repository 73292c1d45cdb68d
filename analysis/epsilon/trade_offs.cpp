#include "analysis/epsilon/advice.hpp"
#include "analysis/epsilon/witness.hpp"
#include "fuzz/builtin/builtin.hpp"
#include "fuzz/generators/generator.hpp"
#include "fuzz/operations/operations.hpp"

namespace seamfuzz::analysis {
namespace {

constexpr std::uint64_t sample_size = 200000;
constexpr int decades_below = 9;
constexpr int decades_above = 3;
constexpr int steps_per_doubling = 4;

// The magnitudes of the computed cross products, by what an epsilon can do to them.
struct Sample {
  std::vector<double> wrong_signs;
  std::vector<double> off_the_line;

  void add(Type type, Point2d a, Point2d b, Point2d c) {
    const double cross = computed_cross(type, false, a, b, c);
    const Turn exact = oracle::orient(a, b, c);
    if (cross != 0 && turn_of(cross) != exact) wrong_signs.push_back(std::abs(cross));
    if (exact != Turn::collinear) off_the_line.push_back(std::abs(cross));
  }
};

}  // namespace

TradeOffs measure_trade_offs(const FloatAdvice& advice) {
  const fuzz::Target target = fuzz::make_target(
      fuzz::load_builtin(*fuzz::find_builtin("exact"), advice.type, {}).front(), advice.conditions);
  fuzz::Sampler sampler(target, 1);
  Sample sample;
  TradeOffs result;
  if (const std::optional<Witness>& witness = advice.arithmetic.witness) {
    const fuzz::Case input = fuzz::case_of({witness->points, {}, {}}, "");
    sample.add(advice.type, input.at(0), input.at(1), input.at(2));
    ++result.cases;
  }
  for (fuzz::Case input;
       result.cases < sample_size && fuzz::generate(sampler, input, {}, fuzz::Scene::none);
       ++result.cases) {
    sample.add(advice.type, input.at(0), input.at(1), input.at(2));
  }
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
