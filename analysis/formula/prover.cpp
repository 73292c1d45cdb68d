#include "analysis/formula/prover.hpp"

#include "analysis/formula/rounding.hpp"

namespace seamfuzz::analysis {
namespace {

constexpr std::size_t max_box_bytes = std::size_t{32} << 20;

bool is_milder(const Box& a, const Box& b) {
  return std::pair(a.bound, a.reach) < std::pair(b.bound, b.reach);
}

double half_width(Interval range) { return range.high / 2 - range.low / 2; }

// The roundest number in the middle half, so that zero and the powers of two become walls.
double split_point(Interval range) {
  const double half = half_width(range);
  const double middle = range.low + half;
  for (double step = times_power_of_two(1, exponent_of(half) + 2); step > 0 && std::isfinite(step);
       step /= 2) {
    const double round = nearest_whole(middle / step) * step;
    if (std::abs(round - middle) <= half / 2) return round;
  }
  return middle;
}

// Whether negating all of one axis leaves each step as it is or negates it, and leaves the
// assumptions as they are. Rounding is symmetric, so half of the inputs then stand for all.
bool is_mirrored(const Question& question, int axis) {
  using enum Formula::Op;
  const Formula& formula = *question.formula;
  std::vector<bool> flips;
  for (const Formula::Variable& variable : formula.variables)
    flips.push_back(variable.axis == axis);
  flips.resize(formula.nodes.size());
  for (Formula::Id id = formula.variables.size(); id < flips.size(); ++id) {
    const Formula::Node& node = formula.nodes[id];
    const bool a = flips[node.of[0]];
    const bool b = flips[node.of[1]];
    if (((node.op == add || node.op == subtract) && a != b) || (node.op == sqrt && a) ||
        (node.op == fma && (a != b) != flips[node.of[2]]))
      return false;
    flips[id] = node.op >= multiply ? a != b : node.op != constant && node.op != abs && a;
  }
  return question.extent.low == -question.extent.high &&
         std::ranges::none_of(formula.assumptions,
                              [&](const auto& item) -> bool { return flips[item.node]; });
}

}  // namespace

Prover::Prover(const Question& question, double error_scale)
    : question_(question), layout_(question), box_bound_(question, layout_, error_scale) {
  const Formula& formula = *question.formula;
  std::vector<bool> is_used_itself(formula.nodes.size());
  std::vector<bool> feeds_divisor(formula.nodes.size());
  is_used_itself[formula.result] = true;
  for (Formula::Id id = formula.nodes.size(); id-- > 0;) {
    const Formula::Node& node = formula.nodes[id];
    if (node.op == Formula::Op::divide) feeds_divisor[node.of[1]] = true;
    if (formula.is_difference(id)) continue;
    for (const Formula::Id operand : node.operands()) {
      is_used_itself[operand] = true;
      feeds_divisor[operand] = feeds_divisor[operand] || feeds_divisor[id];
    }
  }
  for (Formula::Id id = 0; id < formula.nodes.size(); ++id) {
    const std::optional<BoxLayout::Span> span = box_bound_.truth().spans[id];
    if (!span) continue;
    const double half = half_width(layout_.get(layout_.whole(), *span));
    // A coordinate that is only subtracted matters far less than the differences do.
    if (half > 0)
      leaves_.push_back({id, *span, (is_used_itself[id] ? 1 : 0.01) / half, feeds_divisor[id]});
  }
  Box whole{layout_.whole(), std::vector<double>(formula.assumptions.size(), INFINITY)};
  for (const int axis : {0, 1, 2}) {
    const auto leaf = std::ranges::find_if(leaves_, [&](const Leaf& item) {
      return formula.variables[item.span.to].axis == axis && is_used_itself[item.node];
    });
    if (leaf != leaves_.end() && is_mirrored(question, axis))
      layout_.narrow(whole.limits, leaf->span, {.low = 0});
  }
  box_bound_.tighten(whole);
  keep(std::move(whole));
}

void Prover::keep(Box box) {
  if (box.bound > 0) box_bound_.tighten(box);
  if (std::isinf(box.bound)) trouble_ = box.trouble;
  if (box.bound <= dropped_) return;
  boxes_.push_back(std::move(box));
  std::ranges::push_heap(boxes_, is_milder);
}

const Prover::Leaf* Prover::widest(const Box& box) const {
  double divisor_scale = 0;
  for (const Leaf& leaf : leaves_) {
    if (leaf.feeds_divisor)
      divisor_scale = std::max(divisor_scale, layout_.get(box.limits, leaf.span).most());
  }
  const Leaf* best = nullptr;
  double best_share = 0;
  for (const Leaf& leaf : leaves_) {
    const Interval range = layout_.get(box.limits, leaf.span);
    const double half = half_width(range);
    if (!(half > 0x1p-50 * range.most()) || std::isinf(half)) continue;
    const double share = leaf.feeds_divisor ? 2 * half / divisor_scale : half * leaf.weight;
    if (share > best_share) best = &leaf;
    best_share = std::max(best_share, share);
  }
  return best;
}

void Prover::drop_lower_half() {
  std::ranges::sort(boxes_, [](const Box& a, const Box& b) { return is_milder(b, a); });
  dropped_ = std::max(dropped_, boxes_[boxes_.size() / 2].bound);
  boxes_.resize(boxes_.size() / 2);
}

void Prover::refine(double work, double enough) {
  const std::size_t limit_count = layout_.whole().size();
  const double cost = 2 * static_cast<double>(question_.formula->nodes.size()) +
                      static_cast<double>(limit_count) / 8;
  const std::size_t most_boxes = max_box_bytes / (2 * sizeof(Box) + sizeof(double) * limit_count);
  for (; work > 0 && bound() > std::max(enough, dropped_); work -= cost) {
    const Leaf* leaf = widest(boxes_.front());
    if (leaf == nullptr) return;
    std::ranges::pop_heap(boxes_, is_milder);
    std::array<Box, 2> halves{boxes_.back(), std::move(boxes_.back())};
    boxes_.pop_back();
    const double wall = split_point(layout_.get(halves[0].limits, leaf->span));
    if (layout_.narrow(halves[0].limits, leaf->span, {.high = wall})) keep(std::move(halves[0]));
    if (layout_.narrow(halves[1].limits, leaf->span, {.low = wall})) keep(std::move(halves[1]));
    if (boxes_.size() > most_boxes) drop_lower_half();
  }
}

std::optional<double> Prover::epsilon() const {
  const FloatFormat& format = question_.format;
  if (bound() >= format.most) return std::nullopt;
  const double value = -format.round_up(-bound());
  return value == 0 ? 0 : value + spacing_at(format, value);
}

}  // namespace seamfuzz::analysis
