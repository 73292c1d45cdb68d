#include "analysis/formula/true_ranges.hpp"

namespace seamfuzz::analysis {
namespace {

// The numbers of `range` whose magnitude is in `size`.
Interval with_magnitude(Interval range, Interval size) {
  range &= Interval::within(size.high);
  if (range.low > -size.low) range.low = std::max(range.low, size.low);
  if (range.high < size.low) range.high = std::min(range.high, -size.low);
  return range;
}

}  // namespace

TrueRanges::TrueRanges(const Formula& formula, const BoxLayout& layout)
    : spans(formula.nodes.size()), formula_(formula), layout_(layout) {
  for (Formula::Id id = 0; id < spans.size(); ++id) {
    const Formula::Node& node = formula.nodes[id];
    if (node.op == Formula::Op::input) spans[id] = {id, BoxLayout::origin};
    if (formula.is_difference(id)) spans[id] = {node.of[0], node.of[1]};
  }
}

void TrueRanges::reset() {
  ranges.assign(spans.size(), {});
  gaps.assign(spans.size(), 0);
  is_narrowed_.assign(spans.size(), 0);
}

void TrueRanges::limit(Formula::Id id, Interval range) {
  ranges[id] &= range;
  is_narrowed_[id] = 1;
  const Formula::Node& node = formula_.nodes[id];
  if (node.op == Formula::Op::abs) gaps[node.of[0]] = std::max(gaps[node.of[0]], range.low);
}

bool TrueRanges::settle(Limits& limits) {
  return forward(limits, true) && backward(limits) && forward(limits, false);
}

// False if nothing is left.
bool TrueRanges::narrow(Formula::Id id, Interval range) {
  if (range.low <= ranges[id].low && range.high >= ranges[id].high) return true;
  is_narrowed_[id] = 1;
  return !(ranges[id] &= range).is_empty();
}

bool TrueRanges::forward(const Limits& limits, bool is_first) {
  for (Formula::Id id = 0; id < spans.size(); ++id) {
    const Formula::Node& node = formula_.nodes[id];
    const auto [a, b, c] = node.of;
    if (!is_first && !spans[id] && (is_narrowed_[a] | is_narrowed_[b] | is_narrowed_[c]) == 0)
      continue;
    const Interval range =
        spans[id] ? layout_.get(limits, *spans[id]) : image_of(node, ranges, gaps[b]);
    if (is_first ? (ranges[id] &= range).is_empty() : !narrow(id, range)) return false;
  }
  return true;
}

bool TrueRanges::backward(Limits& limits) {
  for (Formula::Id id = spans.size(); id-- > 0;) {
    if (is_narrowed_[id] == 0) continue;
    if (!(spans[id] ? layout_.narrow(limits, *spans[id], ranges[id])
                    : narrow_operands(formula_.nodes[id], ranges[id])))
      return false;
  }
  return true;
}

bool TrueRanges::narrow_operands(const Formula::Node& node, Interval result) {
  using enum Formula::Op;
  const auto [a, b, c] = node.of;
  const auto over = [](Interval top, Interval bottom) {
    return bottom.least() > 0 ? top * bottom.reciprocal() : Interval();
  };
  switch (node.op) {
    case negate: return narrow(a, -result);
    case abs: return narrow(a, with_magnitude(ranges[a], result));
    case sqrt: return narrow(a, result.squared());
    case add: return narrow(a, result - ranges[b]) && narrow(b, result - ranges[a]);
    case subtract: return narrow(a, result + ranges[b]) && narrow(b, ranges[a] - result);
    case divide: return narrow(a, result * ranges[b]) && narrow(b, over(ranges[a], result));
    case fma:
      if (!narrow(c, result - ranges[a] * ranges[b])) return false;
      result = result - ranges[c];
      [[fallthrough]];
    case multiply:
      if (node.is_square()) return narrow(a, with_magnitude(ranges[a], result.root()));
      return narrow(a, over(result, ranges[b])) && narrow(b, over(result, ranges[a]));
    default: return true;
  }
}

}  // namespace seamfuzz::analysis
