// A seeded random walk over the inputs at which a formula is all but zero.
#pragma once

#include "analysis/formula/evaluator.hpp"
#include "fuzz/generators/random.hpp"

namespace seamfuzz::analysis {

// After each move `values` are in range, and the evaluator has run on them. The formula is computed
// as it is written; Arithmetic::rounded_inputs only leaves room for unrounding.
class Walk {
 public:
  // Requires f32 or f64, and has_room(question).
  Walk(const Question& question, std::uint64_t seed);
  static bool has_room(const Question& question);

  // Anywhere. A wild one mixes sizes down to the least value, and repeats coordinates.
  void scatter(bool is_wild = false);
  // A large move.
  void jump();
  // Newton's method, until that node is as near zero as so many ulps of the inputs. False if that
  // fails, or breaks an assumption.
  bool project(Formula::Id node, double ulps = 64);
  // A move by some ulps, mostly with another that takes the true result from `truth` to about
  // `aim`. Requires slopes from nearby.
  void nudge(double truth, double aim);
  // Makes the values, and later nudges, multiples of a coarse step, which favours ties.
  void set_coarse(bool is_coarse);
  // Anneals with projected jumps towards the greatest `merit`, which sees a differentiated
  // evaluator.
  template <class Merit>
  double climb(int steps, Merit merit);

  std::vector<double> values;
  Evaluator evaluator;
  fuzz::Random random;

 private:
  Interval allowed(std::size_t i) const;
  void put(std::size_t i, double x, bool on_grain = false);
  double scale_of(std::size_t i) const;
  void shift_axis(std::size_t i);
  std::size_t steep_variable();

  const Formula& formula_;
  FloatFormat format_;
  std::vector<Interval> ranges_;
  double max_edge_;
  std::vector<std::vector<std::size_t>> peers_;  // the others on each one's axis
  std::vector<double> grains_;                   // the least step of a nudge
  std::vector<double> scales_;
  bool is_coarse_ = false;
};

template <class Merit>
double Walk::climb(int steps, Merit merit) {
  double current = 0;
  double best = 0;
  std::vector<double> kept = values;
  std::vector<double> best_values = values;
  for (int step = 0; step < steps; ++step) {
    if (current == 0) scatter();
    jump();
    const double next = project(formula_.result) ? merit() : 0;
    const double heat = 0.1 * (1 - static_cast<double>(step) / steps);
    if (std::isfinite(next) && next > 0 && next >= current * (1 + heat * std::log(random.unit()))) {
      current = next;
      kept = values;
      if (next > best) best_values = values;
      best = std::max(best, next);
    } else {
      values = kept;
    }
  }
  values = best_values;
  evaluator.run(values);
  evaluator.differentiate(formula_.result);
  return best;
}

}  // namespace seamfuzz::analysis
