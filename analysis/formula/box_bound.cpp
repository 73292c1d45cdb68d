#include "analysis/formula/box_bound.hpp"

#include "analysis/formula/rounding.hpp"

namespace seamfuzz::analysis {

using Op = Formula::Op;

BoxBound::BoxBound(const Question& question, const BoxLayout& layout, double error_scale)
    : formula_(*question.formula),
      format_(question.format),
      arithmetic_(question.arithmetic),
      error_scale_(error_scale),
      truth_(formula_, layout),
      computed_(formula_.nodes.size()),
      steps_(formula_.nodes.size()),
      may_differ_by_use_(formula_.nodes.size()) {
  std::vector<bool> is_product(steps_.size());
  std::vector<bool> has_product(steps_.size());
  std::vector<int> uses(steps_.size());
  for (Formula::Id id = 0; id < steps_.size(); ++id) {
    const Formula::Node& node = formula_.nodes[id];
    is_product[id] = may_stay_unrounded(node) || (node.op == Op::negate && is_product[node.of[0]]);
    has_product[id] = is_product[id];
    for (const Formula::Id operand : node.operands()) {
      has_product[id] = has_product[id] || has_product[operand];
      // A product may be fused into one sum and rounded for another, and two copies of a sum may
      // be fused differently.
      may_differ_by_use_[operand] =
          ++uses[operand] > 1 &&
          (is_product[operand] || (has_product[operand] && formula_.nodes[operand].is_repeated));
    }
  }
}

// A compiler may multiply by the reciprocal of a power of two.
bool BoxBound::may_stay_unrounded(const Formula::Node& node) const {
  return arithmetic_ != Arithmetic::plain &&
         (node.op == Op::multiply ||
          (node.op == Op::divide && formula_.nodes[node.of[1]].op == Op::constant));
}

double BoxBound::computed_gap(Formula::Id id) const {
  const double gap = truth_.gaps[id] > 0 ? -sum_up(steps_[id].error, -truth_.gaps[id]) : 0;
  return std::max(computed_[id].least(), gap);
}

bool BoxBound::has_sure_sign(Formula::Id id) const {
  const Interval truth = truth_.ranges[id];
  return (truth.low > 0 && computed_[id].low > 0) || (truth.high < 0 && computed_[id].high < 0) ||
         truth_.gaps[id] > steps_[id].error;
}

// False if the step may not be defined, in truth or as it is computed.
bool BoxBound::find_slopes(Formula::Id id) {
  const Formula::Node& node = formula_.nodes[id];
  Step& step = steps_[id];
  const Interval a = truth_.ranges[node.of[0]];
  const Interval b = truth_.ranges[node.of[1]];
  const Interval computed_a = computed_[node.of[0]];
  constexpr Interval zero{0, 0};
  constexpr Interval one{1, 1};
  step.fresh = 0;
  switch (node.op) {
    case Op::negate: step.slopes = {-one}; break;
    case Op::abs: {
      const Interval both = hull(a, computed_a);
      step.slopes = {both.low >= 0 ? one : both.high <= 0 ? -one : Interval::within(1)};
      break;
    }
    case Op::sqrt: {
      if (a.low < 0 || computed_a.low < 0) return false;
      const double error = steps_[node.of[0]].error;
      const double root = Interval{0, error}.root().high;
      step.slopes = {(a.root() + computed_a.root()).reciprocal()};
      if (product_up(step.slopes[0].most(), error) < root) break;
      step.slopes = {zero};
      step.fresh = root;
      break;
    }
    case Op::add: step.slopes = {one, one}; break;
    case Op::subtract: step.slopes = {one, -one}; break;
    case Op::multiply:
    case Op::fma: step.slopes = {b, computed_a, one}; break;
    case Op::divide: {
      const double gap = computed_gap(node.of[1]);
      if (gap <= 0 || std::max(b.least(), truth_.gaps[node.of[1]]) <= 0) return false;
      const Interval reciprocal = computed_[node.of[1]].reciprocal(gap);
      step.slopes = {reciprocal, -(truth_.ranges[id] * reciprocal)};
      break;
    }
    default: break;
  }
  return true;
}

double BoxBound::grid_of(const Formula::Node& node) const {
  const double a = steps_[node.of[0]].grid;
  const double b = steps_[node.of[1]].grid;
  switch (node.op) {
    case Op::input: return arithmetic_ == Arithmetic::rounded_inputs ? 0 : format_.least;
    case Op::constant:
      return std::isnormal(node.constant) ? times_power_of_two(1, exponent_of(node.constant) - 52 +
                                                                      trailing_zeros(node.constant))
                                          : format_.least;
    case Op::negate:
    case Op::abs: return a;
    case Op::add:
    case Op::subtract: return std::min(a, b);
    case Op::multiply: return std::min(a * b, 0x1p900);
    case Op::fma: return std::min(a * b, steps_[node.of[2]].grid);
    default: return 0;
  }
}

double BoxBound::rounding_of(const Formula::Node& node, const Step& step) const {
  if (node.op == Op::input ? arithmetic_ != Arithmetic::rounded_inputs : node.op <= Op::abs)
    return 0;
  if (step.unrounded_grid >= format_.least &&
      step.unrounded_most <= times_power_of_two(step.unrounded_grid, format_.precision))
    return 0;
  double most = step.unrounded_most;
  // Scaling a value by a power of two rounds only among the subnormals.
  for (std::size_t k = node.op == Op::multiply ? 0 : 1; k < 2 && arithmetic_ == Arithmetic::plain;
       ++k) {
    const Formula::Node& scale = formula_.nodes[node.of[k]];
    if ((node.op == Op::multiply || node.op == Op::divide) && scale.op == Op::constant &&
        std::abs(scale.constant) == steps_[node.of[k]].grid)
      most = std::min(most, format_.least);
  }
  return rounding_error(format_, most) * error_scale_;
}

[[gnu::flatten]] BoxBound::Outcome BoxBound::compute(Formula::Id id) {
  const Formula::Node& node = formula_.nodes[id];
  Step& step = steps_[id];
  step.error = INFINITY;
  computed_[id] = {};
  const auto is_unbounded = [&](Formula::Id operand) { return std::isinf(steps_[operand].error); };
  if (std::ranges::any_of(node.operands(), is_unbounded) || !find_slopes(id))
    return Outcome::unbounded;
  step.inherited = step.fresh;
  for (std::size_t k = 0; k < node.operands().size(); ++k)
    step.inherited =
        error_sum(step.inherited, error_product(step.slopes[k].most(), steps_[node.of[k]].error));

  Interval unrounded = truth_.ranges[id] + Interval::within(step.inherited);
  if (node.op != Op::input)
    unrounded &= image_of(node, computed_, node.op == Op::divide ? computed_gap(node.of[1]) : 0);
  if (unrounded.is_empty()) return Outcome::empty;
  step.unrounded_most = unrounded.most();
  if (step.unrounded_most > format_.most || std::isinf(step.inherited)) return Outcome::unbounded;
  step.unrounded_grid = step.grid = grid_of(node);
  step.rounding = rounding_of(node, step);
  step.error = error_sum(step.inherited, step.rounding);
  computed_[id] = unrounded;
  // A sign changes nothing, and its operand may be an unrounded product.
  if (node.op == Op::negate || node.op == Op::abs) return Outcome::bounded;
  const Interval rounded{rounded_to(format_, unrounded.low), rounded_to(format_, unrounded.high)};
  computed_[id] = may_stay_unrounded(node) ? hull(rounded, unrounded) : rounded;
  if (!may_stay_unrounded(node))
    step.grid = std::max(step.grid, spacing_at(format_, rounded.least()));
  return Outcome::bounded;
}

// The core's error before its own rounding, as the sum of each rounding times its effect.
[[gnu::flatten]] double BoxBound::adjoint_error(Formula::Id core) {
  adjoints_.assign(core + 1, {0, 0});
  adjoints_[core] = {1, 1};
  double total = 0;
  for (Formula::Id id = core + 1; id-- > 0;) {
    const Interval adjoint = adjoints_[id];
    if (adjoint.most() == 0) continue;
    const Step& step = steps_[id];
    total = error_sum(total, error_product(adjoint.most(),
                                           error_sum(step.fresh, id == core ? 0 : step.rounding)));
    const Formula::Node& node = formula_.nodes[id];
    for (std::size_t k = 0; k < node.operands().size(); ++k) {
      const Formula::Id operand = node.of[k];
      if (steps_[operand].error == 0) continue;
      const bool is_sum = node.op == Op::add || node.op == Op::subtract;
      const Interval share = !is_sum                  ? adjoint * step.slopes[k]
                             : step.slopes[k].low > 0 ? adjoint
                                                      : -adjoint;
      adjoints_[operand] = adjoints_[operand] +
                           (may_differ_by_use_[operand] ? Interval::within(share.most()) : share);
    }
  }
  return total;
}

// The largest computed magnitude of the node, where its sign is wrong.
double BoxBound::wrong_sign_bound(Formula::Id id, Box& box) {
  const Formula::Node& node = formula_.nodes[id];
  const Step& step = steps_[id];
  const auto [a, b, c] = node.of;
  if (node.op == Op::negate) return wrong_sign_bound(a, box);
  double most = 0;
  if (node.op == Op::divide && has_sure_sign(b)) {
    most = quotient_up(wrong_sign_bound(a, box), computed_gap(b));
  } else if (node.op == Op::multiply && (has_sure_sign(a) || has_sure_sign(b))) {
    const bool is_first = has_sure_sign(a);
    most = product_up(wrong_sign_bound(is_first ? b : a, box), computed_[is_first ? a : b].most());
  } else {
    most = std::min(step.inherited, adjoint_error(id));
    box.reach = box.core == id ? std::min(box.reach, most) : most;
    box.core = id;
    // Rounding never reverses the order of two numbers.
    const bool is_comparison = (node.op == Op::subtract || node.op == Op::add) &&
                               arithmetic_ == Arithmetic::plain && steps_[a].inherited == 0 &&
                               steps_[b].inherited == 0;
    if (is_comparison || truth_.ranges[id].least() > most) return 0;
    const double grid = step.unrounded_grid;
    if (most < 0x1p52 * grid) most = std::floor(most / grid) * grid;
  }
  most = std::min(most, step.unrounded_most);
  return may_stay_unrounded(node) || node.op == Op::abs ? std::max(most, rounded_to(format_, most))
                                                        : rounded_to(format_, most);
}

void BoxBound::tighten(Box& box) {
  truth_.reset();
  if (std::isfinite(box.reach)) truth_.limit(box.core, Interval::within(box.reach));
  for (std::size_t k = 0; k < box.slack.size(); ++k) {
    const auto& [text, node, low, high] = formula_.assumptions[k];
    if (std::isfinite(box.slack[k]))
      truth_.limit(node, Interval{low, high} + Interval::within(box.slack[k]));
  }
  const double before = std::exchange(box.bound, 0);
  if (!truth_.settle(box.limits)) return;
  for (Formula::Id id = 0; id < steps_.size(); ++id) {
    if (compute(id) == Outcome::empty) return;
  }
  for (std::size_t k = 0; k < box.slack.size(); ++k)
    box.slack[k] = std::min(box.slack[k], steps_[formula_.assumptions[k].node].error);
  if (std::isfinite(steps_[formula_.result].error)) {
    box.bound = std::min(before, wrong_sign_bound(formula_.result, box));
    return;
  }
  box.bound = before;
  box.trouble = formula_.result;
  for (bool has_moved = true; has_moved;) {
    const auto operands = formula_.nodes[box.trouble].operands();
    const auto earlier = std::ranges::find_if(
        operands, [&](Formula::Id id) { return std::isinf(steps_[id].error); });
    has_moved = earlier != operands.end();
    if (has_moved) box.trouble = *earlier;
  }
}

}  // namespace seamfuzz::analysis
