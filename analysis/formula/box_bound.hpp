// How large a wrong sign can be within one box. docs/epsilon-proof.md has the argument.
#pragma once

#include "analysis/formula/true_ranges.hpp"

namespace seamfuzz::analysis {

// An input counts if it meets the assumptions, and its computed sign is wrong or a step is not
// finite. All that is said of a box holds for the inputs in it that count.
struct Box {
  Limits limits;
  std::vector<double> slack;  // the error of each assumption's node
  Formula::Id core = 0;       // a node whose computed sign is wrong
  double reach = INFINITY;    // of that node's true value
  double bound = INFINITY;    // of the computed result; 0 if no input counts
  Formula::Id trouble = 0;    // where there is no bound: the first step that may not be finite
};

class BoxBound {
 public:
  // Every rounding error is taken `error_scale` times. Below 1 that is unsound, for tests.
  BoxBound(const Question& question, const BoxLayout& layout, double error_scale);

  // Narrows the box, and lowers all its figures as far as it can.
  void tighten(Box& box);

  const TrueRanges& truth() const { return truth_; }

 private:
  struct Step {
    std::array<Interval, 3> slopes;  // of its error, by each operand's
    double inherited;                // error, before its own rounding
    double fresh;                    // the part of that for which no slope accounts
    double rounding;
    double error;
    double unrounded_most;
    double unrounded_grid;  // it is a multiple of this power of two, or the grid is 0
    double grid;
  };

  enum class Outcome { bounded, unbounded, empty };
  Outcome compute(Formula::Id id);
  bool find_slopes(Formula::Id id);
  double grid_of(const Formula::Node& node) const;
  double rounding_of(const Formula::Node& node, const Step& step) const;
  bool may_stay_unrounded(const Formula::Node& node) const;
  double computed_gap(Formula::Id id) const;
  bool has_sure_sign(Formula::Id id) const;
  double adjoint_error(Formula::Id core);
  double wrong_sign_bound(Formula::Id id, Box& box);

  const Formula& formula_;
  FloatFormat format_;
  Arithmetic arithmetic_;
  double error_scale_;
  TrueRanges truth_;
  std::vector<Interval> computed_;
  std::vector<Step> steps_;
  std::vector<Interval> adjoints_;
  std::vector<bool> may_differ_by_use_;
};

}  // namespace seamfuzz::analysis
