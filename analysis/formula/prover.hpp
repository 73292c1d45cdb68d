// A proven limit on every wrong sign of a formula, by branch and bound. It is sound after any
// amount of work, and the same work gives the same limit on every machine.
#pragma once

#include "analysis/formula/box_bound.hpp"

namespace seamfuzz::analysis {

class Prover {
 public:
  // See BoxBound for `error_scale`.
  explicit Prover(const Question& question, double error_scale = 1);
  Prover(const Prover&) = delete;
  Prover& operator=(const Prover&) = delete;

  // Visits about `work` nodes, or stops once the bound is down to `enough`.
  void refine(double work, double enough = 0);

  // No computed result with a wrong sign is larger. Infinite if a step may not be finite.
  double bound() const {
    return boxes_.empty() ? dropped_ : std::max(dropped_, boxes_.front().bound);
  }
  // The least value of the format above the bound, or 0 if no sign is wrong.
  std::optional<double> epsilon() const;
  // Requires an infinite bound.
  Formula::Id trouble() const { return trouble_; }

 private:
  // An input or a difference, along which a box may be split.
  struct Leaf {
    Formula::Id node;
    BoxLayout::Span span;
    double weight;  // of its width
    bool feeds_divisor;
  };

  void keep(Box box);
  const Leaf* widest(const Box& box) const;
  void drop_lower_half();

  Question question_;
  BoxLayout layout_;
  BoxBound box_bound_;
  std::vector<Leaf> leaves_;
  std::vector<Box> boxes_;  // a heap, with the worst first
  double dropped_ = 0;      // the bound of all that are no longer kept
  Formula::Id trouble_ = 0;
};

}  // namespace seamfuzz::analysis
