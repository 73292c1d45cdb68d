// Where the true value of each node can lie, within a box.
#pragma once

#include "analysis/formula/box.hpp"

namespace seamfuzz::analysis {

// An operation on intervals, without any rounding to the format. `gap` is the least magnitude of a
// divisor. Requires that the node is no input.
inline Interval image_of(const Formula::Node& node, const std::vector<Interval>& ranges,
                         double gap = 0) {
  using enum Formula::Op;
  const Interval a = ranges[node.of[0]];
  const Interval b = ranges[node.of[1]];
  switch (node.op) {
    case negate: return -a;
    case abs: return a.absolute();
    case sqrt: return a.root();
    case add: return a + b;
    case subtract: return a - b;
    case multiply: return node.is_square() ? a.squared() : a * b;
    case divide: return a * b.reciprocal(gap);
    case fma: return (node.is_square() ? a.squared() : a * b) + ranges[node.of[2]];
    default: return {node.constant, node.constant};
  }
}

class TrueRanges {
 public:
  TrueRanges(const Formula& formula, const BoxLayout& layout);

  // Forgets all limits.
  void reset();
  // Requires that the formula is defined up to that node, at every input that counts.
  void limit(Formula::Id id, Interval range);
  // Narrows the ranges and the box by each other. False if no input is left.
  bool settle(Limits& limits);

  // The inputs and the differences that a box limits, by node.
  std::vector<std::optional<BoxLayout::Span>> spans;
  std::vector<Interval> ranges;
  std::vector<double> gaps;  // a least magnitude, even where the range has both signs

 private:
  bool forward(const Limits& limits, bool is_first);
  bool narrow(Formula::Id id, Interval range);
  bool backward(Limits& limits);
  bool narrow_operands(const Formula::Node& node, Interval result);

  const Formula& formula_;
  const BoxLayout& layout_;
  std::vector<char> is_narrowed_;  // by a limit on it, or on a node that it feeds
};

}  // namespace seamfuzz::analysis
