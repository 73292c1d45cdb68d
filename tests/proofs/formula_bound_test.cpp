// Random formulas on every input of formats with 3 to 5 bits. SEAMFUZZ_FORMULAS sets how many.
#include <gtest/gtest.h>

#include "analysis/formula/prover.hpp"
#include "fuzz/generators/random.hpp"
#include "input/formula_reader.hpp"
#include "oracle/formula_sign.hpp"

namespace seamfuzz::analysis {
namespace {

double toy_round(const FloatFormat& format, double x) {
  if (x == 0 || !std::isfinite(x)) return x;
  const double step =
      std::max(format.least, times_power_of_two(1, exponent_of(x) + 1 - format.precision));
  const double value = nearest_whole(x / step) * step;
  return std::abs(value) > format.most ? x * INFINITY : value;
}

input::FormulaSource random_formula(fuzz::Random& random) {
  const std::vector<std::vector<std::string>> choices{{"ax", "bx"},       {"ax", "ay"},
                                                      {"ax", "bx", "cx"}, {"ax", "bx", "ay"},
                                                      {"ax", "bx", "k"},  {"ax", "bx", "ay", "by"}};
  std::vector<std::string> terms = random.pick(choices);
  input::FormulaSource source;
  if (terms.back() == "k")
    source.variables["k"] = {Formula::no_axis, random.one_in(2) ? -2 : 0.5, 3};
  const std::vector<std::string> constants{"2.0", "3.0", "0.5", "1.5"};
  const auto any = [&] { return random.one_in(10) ? random.pick(constants) : random.pick(terms); };
  const std::vector<std::string> signs{"*", "*", "+", "-"};
  std::string last = terms.back();
  for (int i = random.between(2, 7); i > 0; --i) {
    const std::string a = random.one_in(2) ? last : any();
    const std::string b = any();
    const std::vector<std::vector<std::string>> forms{{a, "+", b},
                                                      {a, "-", b},
                                                      {a, "-", b},
                                                      {a, "*", b},
                                                      {a, "*", b},
                                                      {a, "*", b},
                                                      {a, "*", a},
                                                      {a, "*", b, "-", any()},
                                                      {"-", a},
                                                      {"abs(", a, ")"},
                                                      {"fma(", a, ",", b, ",", any(), ")"},
                                                      {a, "/", b},
                                                      {a, "/(", b, "*", b, "+0.5)"},
                                                      {"sqrt(", a, "*", a, "+abs(", b, "))"}};
    last = "t" + std::to_string(i);
    source.text += last + "=";
    for (const std::string& word : random.pick(forms)) source.text += word;
    source.text += ";";
    terms.push_back(last);
    if (!random.one_in(12)) continue;
    const std::vector<std::string> limits{last + ">=1", "abs(" + last + ")>=1.5", last + "<=3"};
    source.assumptions.push_back(random.pick(limits));
  }
  const std::string other =
      random.one_in(2) ? any() : "(" + any() + random.pick(signs) + any() + ")";
  const std::string difference = "(" + last + (random.one_in(4) ? "+" : "-") + other + ")";
  const std::vector<std::string> tails{
      "", "", "", "", "/" + any(), "*" + any(), "/(abs(" + any() + ")+1.0)"};
  source.text += difference + random.pick(tails);
  return source;
}

class Exhaustion {
 public:
  Exhaustion(const Question& question, fuzz::Random& random)
      : question_(question),
        unassuming_(*question.formula),
        feeds_(unassuming_.feeding(unassuming_.result)),
        computed_(feeds_.size()),
        unrounded_(feeds_.size()),
        truth_(feeds_.size()),
        inputs_(unassuming_.variables.size()) {
    unassuming_.assumptions.clear();
    for (std::size_t i = 0; i < 2 * feeds_.size(); ++i)
      fuses_.push_back(question.arithmetic != Arithmetic::plain && random.one_in(2));
    // Real inputs are stood for by those with two more bits, among which are the ties.
    FloatFormat grid = question.format;
    if (question.arithmetic == Arithmetic::rounded_inputs)
      grid = {grid.precision + 2, grid.least / 4, grid.most};
    for (std::size_t i = 0; i < inputs_.size(); ++i) {
      std::vector<double>& values = choices_.emplace_back();
      for (double x = question.range_of(i).low; x <= question.range_of(i).high; x += grid.least) {
        if (toy_round(grid, x) == x) values.push_back(x);
      }
    }
  }

  double size() const {
    double count = 1;
    for (const std::vector<double>& values : choices_) count *= static_cast<double>(values.size());
    return count;
  }

  // The largest wrong sign, or infinity if a step is not finite.
  double worst(std::size_t i = 0) {
    if (i == inputs_.size()) return try_inputs();
    for (const double x : choices_[i]) {
      inputs_[i] = x;
      bool is_near = true;
      for (std::size_t j = 0; j < i; ++j) {
        const int axis = unassuming_.variables[j].axis;
        if (axis != Formula::no_axis && axis == unassuming_.variables[i].axis)
          is_near = is_near && std::abs(x - inputs_[j]) <= question_.extent.max_edge;
      }
      if (is_near && std::isfinite(worst_)) worst(i + 1);
    }
    return worst_;
  }

  std::vector<double> worst_inputs;

 private:
  static double operate(const Formula::Node& node, double a, double b, double c) {
    using enum Formula::Op;
    switch (node.op) {
      case negate: return -a;
      case abs: return std::abs(a);
      case sqrt: return std::sqrt(a);
      case add: return a + b;
      case subtract: return a - b;
      case multiply: return a * b;
      case divide: return a / b;
      case fma: return a * b + c;
      default: return node.constant;
    }
  }

  double try_inputs() {
    using enum Formula::Op;
    bool is_finite = true;
    for (std::size_t id = 0; id < feeds_.size(); ++id) {
      const Formula::Node& node = unassuming_.nodes[id];
      const auto [a, b, c] = node.of;
      const auto term = [&](std::size_t k) {
        return ((node.op == add || node.op == subtract) && fuses_[2 * id + k]
                    ? unrounded_
                    : computed_)[node.of[k]];
      };
      const double result =
          node.op == input ? inputs_[id] : operate(node, term(0), term(1), computed_[c]);
      truth_[id] = node.op == input ? inputs_[id] : operate(node, truth_[a], truth_[b], truth_[c]);
      computed_[id] = toy_round(question_.format, result);
      unrounded_[id] = node.op == multiply ? result
                       : node.op == negate ? -unrounded_[a]
                                           : computed_[id];
      is_finite = is_finite && (!feeds_[id] || std::isfinite(computed_[id]));
    }
    for (const auto& [text, node, low, high] : question_.formula->assumptions) {
      const bool is_computed_so = computed_[node] >= low && computed_[node] <= high;
      if (!is_computed_so && !(truth_[node] > low + 1e-9 && truth_[node] < high - 1e-9))
        return worst_;
    }
    const double computed = computed_[unassuming_.result];
    if (!is_finite) return worst_ = INFINITY;
    if (std::abs(computed) <= worst_ || computed * truth_[unassuming_.result] > 1e-6) return worst_;
    const std::optional<int> sign = oracle::formula_sign(unassuming_, inputs_);
    if (!sign || *sign * computed > 0) return worst_;
    worst_inputs = inputs_;
    return worst_ = std::abs(computed);
  }

  const Question& question_;
  Formula unassuming_;
  std::vector<bool> feeds_;
  std::vector<bool> fuses_;  // for each operand of each sum
  std::vector<double> computed_, unrounded_, truth_, inputs_;
  std::vector<std::vector<double>> choices_;
  double worst_ = 0;
};

// The least bound of some random boxes round these inputs, down to one that holds little else.
double bound_near(const Question& question, const std::vector<double>& inputs, double error_scale) {
  fuzz::Random random(1);
  const BoxLayout layout(question);
  BoxBound box_bound(question, layout, error_scale);
  Box box{layout.whole(), std::vector<double>(question.formula->assumptions.size(), INFINITY)};
  for (double reach = 8; reach > 0x1p-6; reach /= 2) {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const Interval near{inputs[i] - reach * random.unit(), inputs[i] + reach * random.unit()};
      if (!layout.narrow(box.limits, {i, BoxLayout::origin}, near)) return 0;
    }
    box_bound.tighten(box);
  }
  return box.bound;
}

TEST(FormulaBound, HoldsOnEveryInputOfTinyFormatsAndFailsWithHalvedErrors) {
  const char* wanted = std::getenv("SEAMFUZZ_FORMULAS");
  const int count = wanted != nullptr ? std::atoi(wanted) : 6000;
  fuzz::Random random(1);
  int with_wrong_signs = 0;
  int broken_by_halving = 0;
  for (int done = 0; done < count;) {
    const input::FormulaSource source = random_formula(random);
    Formula formula;
    try {
      formula = input::read_formula(source, Type::f64);
    } catch (const std::runtime_error&) {
      continue;  // it has no input, or too high a degree
    }
    const int precision = random.between(3, 5);
    const FloatFormat format{precision, std::ldexp(1, -random.between(1, 4)),
                             std::ldexp(2 - std::ldexp(2, -precision), random.one_in(4) ? 6 : 20)};
    const double high = random.between(2, 32) / 2.0;
    const double low = random.one_in(2) ? -high : high - random.between(2, 24) / 2.0;
    const Question question{&formula,
                            format,
                            {low, high, random.one_in(2) ? INFINITY : random.between(1, 12) / 2.0},
                            static_cast<Arithmetic>(done % 3)};
    Exhaustion exhaustion(question, random);
    if (exhaustion.size() > 20000 || exhaustion.size() < 200) continue;
    ++done;
    const double worst = exhaustion.worst();
    Prover prover(question);
    prover.refine(random.scale(1, 20000));
    const bool has_wrong_sign = worst > 0 && std::isfinite(worst);
    const double proven =
        std::min(prover.bound(),
                 has_wrong_sign ? bound_near(question, exhaustion.worst_inputs, 1) : INFINITY);
    ASSERT_LE(worst, proven) << source.text << testing::PrintToString(source.assumptions) << " in "
                             << low << ":" << high << ", edge " << question.extent.max_edge
                             << ", mode " << (done - 1) % 3 << ", " << precision << " bits from "
                             << format.least << " to " << format.most;
    if (!has_wrong_sign) continue;
    ++with_wrong_signs;
    broken_by_halving += bound_near(question, exhaustion.worst_inputs, 0.5) < worst ? 1 : 0;
  }
  std::printf("%d formulas, %d with wrong signs, %d broken by halved errors\n", count,
              with_wrong_signs, broken_by_halving);
  EXPECT_GT(with_wrong_signs, count / 10);
  EXPECT_GT(broken_by_halving, with_wrong_signs / 5);
}

}  // namespace
}  // namespace seamfuzz::analysis
