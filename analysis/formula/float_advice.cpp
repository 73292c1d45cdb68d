#include <future>

#include "analysis/epsilon/sites.hpp"
#include "analysis/formula/advice.hpp"
#include "analysis/formula/evaluator.hpp"
#include "analysis/formula/prover.hpp"
#include "analysis/formula/witness_search.hpp"
#include "input/formula_reader.hpp"
#include "values/formula_text.hpp"

namespace seamfuzz::analysis {
namespace {

// In nodes visited. Each takes about a second.
constexpr double proof_work = 5e6;
constexpr double search_work = 7e7;

// The formula without its names, each input standing as its axis and its order of appearance.
std::string shape_of(const Formula& formula, Formula::Id id, std::vector<Formula::Id>& seen) {
  const Formula::Node& node = formula.nodes[id];
  std::string text = std::to_string(static_cast<int>(node.op)) + "(";
  for (const Formula::Id operand : node.operands()) text += shape_of(formula, operand, seen);
  if (node.op != Formula::Op::input) return text + ")";
  if (std::ranges::count(seen, id) == 0) seen.push_back(id);
  return std::to_string(formula.variables[id].axis) + "@" +
         std::to_string(std::ranges::find(seen, id) - seen.begin()) + " ";
}

// The bound that is proven by hand, if this is the formula for which it holds.
std::optional<double> cross_product_epsilon(const Question& question) {
  static const Formula cross = input::read_formula({"cross"}, Type::f64);
  const Formula& formula = *question.formula;
  std::array<std::vector<Formula::Id>, 2> seen;
  if (question.arithmetic == Arithmetic::rounded_inputs || formula.result != cross.result ||
      shape_of(formula, formula.result, seen[0]) != shape_of(cross, cross.result, seen[1]))
    return std::nullopt;
  return (question.arithmetic == Arithmetic::fused ? fused_epsilon : arithmetic_epsilon)(
      question.format, question.extent);
}

std::optional<double> lesser(std::optional<double> a, std::optional<double> b) {
  return a && b ? std::min(a, b) : a ? a : b;
}

double size_of(const std::optional<Witness>& witness) {
  return witness ? std::abs(witness->computed) : 0;
}

// The divisor, or the number under the root. Nothing for a step that can only overflow.
std::optional<Formula::Id> needs_room(const Formula::Node& node) {
  if (node.op == Formula::Op::divide) return node.of[1];
  return node.op == Formula::Op::sqrt ? std::optional(node.of[0]) : std::nullopt;
}

std::string trouble_text(const Formula& formula, Type type, Formula::Id id) {
  const std::optional<Formula::Id> operand = needs_room(formula.nodes[id]);
  if (!operand) return term_text(formula, type, id) + " may overflow";
  const std::string term = term_text(formula, type, *operand);
  return formula.nodes[id].op == Formula::Op::sqrt ? term + " may be negative under its root"
                                                   : "the divisor " + term + " may vanish";
}

// Keeps each troubled operand a power of ten from zero, and raises that until there is a proof.
std::string find_cure(Question question, Type type) {
  Formula formula = *question.formula;
  question.formula = &formula;
  const BoxLayout layout(question);
  Limits limits = layout.whole();
  TrueRanges truth(formula, layout);
  truth.reset();
  truth.settle(limits);
  std::map<Formula::Id, std::size_t> added;
  for (int attempt = 0; attempt < 24; ++attempt) {
    Prover prover(question);
    prover.refine(proof_work / 100);
    if (std::isfinite(prover.bound())) {
      std::string text;
      for (const auto& [node, index] : added) {
        const Formula::Assumption& item = formula.assumptions[index];
        text += (text.empty() ? "" : " && ") + term_text(formula, type, item.node) +
                " >= " + shortest_decimal(type, nearest_value(type, item.low));
      }
      return text;
    }
    const std::optional<Formula::Id> operand = needs_room(formula.nodes[prover.trouble()]);
    if (!operand) break;
    const Interval range = truth.ranges[*operand];
    if (added.try_emplace(*operand, formula.assumptions.size()).second) {
      const bool has_two_signs =
          range.low < 0 && formula.nodes[prover.trouble()].op == Formula::Op::divide;
      if (has_two_signs) formula.nodes.push_back({Formula::Op::abs, {*operand}});
      formula.assumptions.push_back(
          {"", has_two_signs ? formula.nodes.size() - 1 : *operand,
           std::pow(10, std::min(0.0, std::floor(std::log10(range.most())) - 1))});
    } else if ((formula.assumptions[added[*operand]].low *= 10) > range.most()) {
      break;
    }
  }
  return "";
}

Bound formula_bound(const Question& question, Type type, double effort) {
  const Formula computed = question.arithmetic == Arithmetic::fused
                               ? with_products_fused(*question.formula)
                               : *question.formula;
  Question run = question;
  run.formula = &computed;
  Bound bound;
  for (const std::string& line : statements_of(computed, type))
    bound.formula += (bound.formula.empty() ? "" : " ") + line;

  Prover prover(question);
  prover.refine(effort * proof_work / 16);
  if (!prover.epsilon() && question.arithmetic != Arithmetic::rounded_inputs)
    bound.witness = find_non_finite(run, effort * search_work / 4);
  if (!bound.witness) {
    const auto epsilon = [&] { return lesser(prover.epsilon(), cross_product_epsilon(question)); };
    const auto search = [&](double work, std::uint64_t seed) {
      return find_wrong_sign(run, effort * work, next_value(type, epsilon().value_or(INFINITY), -1),
                             seed);
    };
    bound.witness = search(search_work, 1);
    const double found = size_of(bound.witness);
    if (epsilon() != next_value(type, found, 1)) prover.refine(effort * proof_work, found);
    bound.epsilon = epsilon();
    // While much is in doubt, the search goes on. A quotient's bound is looser by nature.
    const bool divides =
        std::ranges::count(computed.nodes, Formula::Op::divide, &Formula::Node::op) > 0;
    for (std::uint64_t seed = 2; seed < 8 && found > 0 && question.arithmetic == Arithmetic::plain;
         seed += 2) {
      if (bound.epsilon <= (divides ? 2.1 : 1.7) * size_of(bound.witness)) break;
      auto other = std::async(std::launch::async, search, search_work, seed);
      for (const std::optional<Witness>& next : {search(search_work, seed + 1), other.get()}) {
        if (size_of(next) > size_of(bound.witness)) bound.witness = next;
      }
    }
  }
  if (!bound.epsilon) {
    bound.reason =
        (bound.is_hopeless() ? "no epsilon is safe: " : "no epsilon could be proven: ") +
        trouble_text(*question.formula, type,
                     std::isinf(prover.bound()) ? prover.trouble() : question.formula->result);
  }
  return bound;
}

}  // namespace

std::optional<int> degree_of(const Formula& formula) {
  using enum Formula::Op;
  std::vector<double> degrees;  // NaN where the terms differ
  const auto common = [](double a, double b) { return a == b ? a : NAN; };
  for (const Formula::Variable& variable : formula.variables)
    degrees.push_back(variable.axis == Formula::no_axis ? NAN : 1);
  degrees.resize(formula.nodes.size());
  for (Formula::Id id = formula.variables.size(); id < degrees.size(); ++id) {
    const Formula::Node& node = formula.nodes[id];
    const double a = degrees[node.of[0]];
    const double b = degrees[node.of[1]];
    switch (node.op) {
      case negate:
      case abs: degrees[id] = a; break;
      case sqrt: degrees[id] = a / 2; break;
      case add:
      case subtract: degrees[id] = common(a, b); break;
      case multiply: degrees[id] = a + b; break;
      case divide: degrees[id] = a - b; break;
      case fma: degrees[id] = common(a + b, degrees[node.of[2]]); break;
      default: break;
    }
  }
  const double degree = degrees[formula.result];
  return degree == std::floor(degree) ? std::optional(static_cast<int>(degree)) : std::nullopt;
}

FloatAdvice advise_formula(const Formula& formula, Type type, const Conditions& conditions,
                           const AdviceRequest& request, double effort) {
  const fuzz::Space checked(
      type, {{conditions.range.low, conditions.range.high, true}, conditions.max_edge});
  const auto question = [&](Arithmetic arithmetic) {
    return Question{&formula, float_format(checked.type()), extent_of(conditions), arithmetic};
  };
  if (!can_assumptions_hold(question(Arithmetic::plain), effort * search_work / 16))
    throw UnmetAssumption(
        "no input in the range was found to meet --assume, so there is nothing to prove");
  auto fused = std::async(std::launch::async, formula_bound, question(Arithmetic::fused), type,
                          effort * 0.7);
  auto rounded = std::async(std::launch::async, formula_bound, question(Arithmetic::rounded_inputs),
                            type, effort * 0.4);
  FloatAdvice advice;
  advice.type = type;
  advice.conditions = conditions;
  advice.formula = formula;
  advice.degree = degree_of(formula);
  advice.arithmetic = formula_bound(question(Arithmetic::plain), type, effort);
  advice.fused = fused.get();
  advice.rounded_inputs = rounded.get();
  // Each of these covers the next.
  for (const auto& [wider, narrower] :
       {std::pair(&advice.rounded_inputs, &advice.fused), {&advice.fused, &advice.arithmetic}}) {
    narrower->epsilon = lesser(narrower->epsilon, wider->epsilon);
    if (narrower->epsilon) narrower->reason.clear();
  }
  if (!advice.fused.epsilon) {
    const std::string cure = find_cure(question(Arithmetic::fused), type);
    for (Bound* bound : {&advice.arithmetic, &advice.fused})
      bound->cure = bound->epsilon ? "" : cure;
  }
  if (advice.arithmetic.is_hopeless()) advice.rounded_inputs.reason = advice.arithmetic.reason;

  const double width = std::min(conditions.range.high - conditions.range.low,
                                conditions.max_edge.value_or(INFINITY));
  if (advice.degree > 0) {
    for (Bound* bound : {&advice.arithmetic, &advice.fused, &advice.rounded_inputs})
      add_price(*bound, width, request.feature_size, *advice.degree);
    if (request.feature_size)
      advice.feature_limit =
          std::min(std::pow(*request.feature_size, *advice.degree), format_of<double>.most);
  } else if (request.feature_size) {
    throw std::runtime_error(
        "--feature-size needs a formula whose value is a length, an area or a higher power");
  }
  advice.feature_size = request.feature_size;
  advice.checked = request.checked;
  advice.recommendation.remedy = request.remedy.value_or(Remedy::absolute);
  return advice;
}

}  // namespace seamfuzz::analysis
