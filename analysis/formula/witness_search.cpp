#include "analysis/formula/witness_search.hpp"

#include "analysis/formula/rounding.hpp"
#include "analysis/formula/walk.hpp"
#include "oracle/formula_sign.hpp"

namespace seamfuzz::analysis {
namespace {

// The oracle takes about as long as this many runs of the evaluator.
constexpr double oracle_runs = 300;

bool is_wrong(double computed, std::optional<int> sign) { return sign && computed * *sign <= 0; }

// Each round first finds a place where the roundings could add up to most, and then the last digits
// that make them do so.
class WrongSignSearch {
 public:
  WrongSignSearch(const Question& question, std::uint64_t seed)
      : question_(question), result_(question.formula->result), walk_(question, seed) {}

  std::optional<Witness> run(double work, double enough) {
    const auto size = static_cast<int>(walk_.values.size());
    std::vector<std::pair<double, std::vector<double>>> places;
    while (walk_.evaluator.work < work && record_ < enough) {
      // The last rounds go back to the best places.
      if (walk_.evaluator.work > 0.8 * work && !places.empty()) {
        std::ranges::sort(places, std::greater());
        auto& [score, place] = places[walk_.random.below(std::min<std::size_t>(places.size(), 4))];
        walk_.values = place;
        if (const double again = refine(2000 * size); again > score) {
          score = again;
          place = walk_.values;
        }
      } else if (walk_.climb(static_cast<int>(walk_.random.scale(20, 300)) * size, [&] {
                   return walk_.evaluator.potential() + unrounding_reach();
                 }) > 0) {
        const double score = refine(500 * size);
        places.emplace_back(score, walk_.values);
      }
    }
    return witness();
  }

 private:
  // Just short of the numbers that round to another value.
  double unrounding_step(std::size_t i) const {
    if (question_.arithmetic != Arithmetic::rounded_inputs) return 0;
    return question_.format.spacing_below(std::abs(walk_.values[i])) * (0.5 - 0x1p-12);
  }

  // How far unrounding the inputs can move the true result.
  double unrounding_reach() const {
    double reach = 0;
    for (std::size_t i = 0; i < walk_.values.size(); ++i)
      reach += std::abs(walk_.evaluator.slope(i)) * unrounding_step(i);
    return reach;
  }

  void confirm(double computed) {
    walk_.evaluator.work += oracle_runs * static_cast<double>(question_.formula->nodes.size());
    std::vector<double> offsets;
    for (std::size_t i = 0; i < walk_.values.size(); ++i)
      offsets.push_back(-std::copysign(unrounding_step(i), computed * walk_.evaluator.slope(i)));
    const std::optional<int> sign = oracle::formula_sign(*question_.formula, walk_.values, offsets);
    if (!is_wrong(computed, sign)) return;
    record_ = std::abs(computed);
    best_ = Witness{{walk_.values}, computed, sign_word(sign)};
    offsets_ = std::move(offsets);
  }

  // Anneals with nudges. It ends on the best values, and gives their score.
  double refine(int steps) {
    Evaluator& evaluator = walk_.evaluator;
    walk_.set_coarse(walk_.random.one_in(5));
    const double side = evaluator.error(result_) < 0 ? -1 : 1;
    const double first_heat = walk_.random.scale(0.02, 0.1);
    double current = -INFINITY;
    double best = -INFINITY;
    double potential = 0;
    double reach = 0;
    std::vector<double> best_values = walk_.values;
    std::vector<double> kept = walk_.values;
    double kept_truth = evaluator.truth(result_);
    for (int step = 0; step < steps; ++step) {
      if (step % 128 == 0) {
        evaluator.run(walk_.values);
        evaluator.differentiate(result_);
        potential = evaluator.potential();
        reach = unrounding_reach();
      }
      walk_.nudge(kept_truth, side * reach);
      const double computed = side * evaluator.computed(result_);
      const double excess = side * evaluator.truth(result_) - reach;
      const bool counts = std::isfinite(computed) && evaluator.meets_assumptions();
      if (counts && computed > record_ && excess <= 0x1p-24 * computed) confirm(side * computed);
      const double score = computed - excess - 0.5 * std::abs(excess);
      const double heat = first_heat * potential * (1.1 - static_cast<double>(step) / steps);
      if (counts && (score >= current || score >= current + heat * std::log(walk_.random.unit()))) {
        current = score;
        kept = walk_.values;
        kept_truth = evaluator.truth(result_);
        if (score > best) best_values = walk_.values;
        best = std::max(best, score);
      } else {
        walk_.values = kept;
      }
    }
    walk_.values = best_values;
    return best;
  }

  std::optional<Witness> witness() {
    if (best_ && question_.arithmetic == Arithmetic::rounded_inputs) {
      oracle::RationalInput real =
          oracle::zero_near(*question_.formula, best_->points[0], offsets_);
      best_->exact = sign_word(real.sign);
      best_->unrounded = {std::move(real.values)};
    }
    return best_;
  }

  const Question& question_;
  Formula::Id result_;
  Walk walk_;
  double record_ = 0;
  std::optional<Witness> best_;
  std::vector<double> offsets_;
};

}  // namespace

std::string sign_word(std::optional<int> sign) {
  return !sign ? "undefined" : *sign < 0 ? "negative" : *sign > 0 ? "positive" : "zero";
}

std::optional<Witness> find_wrong_sign(const Question& question, double work, double enough,
                                       std::uint64_t seed) {
  return Walk::has_room(question) ? WrongSignSearch(question, seed).run(work, enough)
                                  : std::nullopt;
}

bool can_assumptions_hold(const Question& question, double work) {
  if (question.formula->assumptions.empty() || !Walk::has_room(question)) return true;
  Walk walk(question, 1);
  const auto shortfall = [&] {
    double sum = 0;
    for (const auto& [text, node, low, high] : question.formula->assumptions) {
      const double value = walk.evaluator.computed(node);
      sum += std::isfinite(value) ? std::max({low - value, value - high, 0.0}) : INFINITY;
    }
    return sum;
  };
  std::vector<double> best = walk.values;
  for (double least = INFINITY; walk.evaluator.work < work;) {
    walk.values = best;
    if (walk.random.one_in(8)) walk.scatter(walk.random.one_in(2));
    walk.jump();
    if (shortfall() == 0) return true;
    if (shortfall() < least) best = walk.values;
    least = std::min(least, shortfall());
  }
  return false;
}

std::optional<Witness> find_non_finite(const Question& question, double work) {
  if (!Walk::has_room(question)) return std::nullopt;
  const Formula& formula = *question.formula;
  // A zero of the result makes its sign wrong, and one of a divisor or under a root spoils it.
  std::vector<Formula::Id> zeros{formula.result};
  for (const Formula::Node& node : formula.nodes) {
    if (node.op == Formula::Op::divide || node.op == Formula::Op::sqrt)
      zeros.insert(zeros.end(), node.operands().begin(), node.operands().end());
  }
  // What is wrong for a true sign says more than 0 / 0 does.
  const auto rank = [](const Witness& witness) {
    return witness.exact == sign_word({}) ? 0 : std::isnan(witness.computed) ? 1 : 2;
  };
  Walk walk(question, 1);
  std::optional<Witness> best;
  while (walk.evaluator.work < work && !(best && rank(*best) == 2)) {
    walk.scatter(true);
    if (!walk.random.one_in(4)) walk.project(walk.random.pick(zeros), 0.25);
    const double computed = walk.evaluator.computed(formula.result);
    if (std::isfinite(computed) || !walk.evaluator.meets_assumptions()) continue;
    // The oracle is slow, so it sees few of the inputs that are unlikely to do better.
    const bool has_wrong_part = std::ranges::any_of(zeros, [&](Formula::Id id) {
      return walk.evaluator.computed(id) * std::copysign(1.0, walk.evaluator.truth(id)) < 0;
    });
    if (best && !(std::isinf(computed) && has_wrong_part) && !walk.random.one_in(64)) continue;
    walk.evaluator.work += oracle_runs * static_cast<double>(formula.nodes.size());
    const std::optional<int> sign = oracle::formula_sign(formula, walk.values);
    const Witness found{{walk.values}, computed, sign_word(sign)};
    const bool fails = std::isnan(computed) || (sign && *sign != (computed > 0 ? 1 : -1));
    if (fails && (!best || rank(found) > rank(*best))) best = found;
  }
  return best;
}

}  // namespace seamfuzz::analysis
