// Computes a formula in f32 or f64, and beside each step an estimate of its error. The estimates
// only steer a search; the oracle confirms what it finds.
#pragma once

#include "analysis/formula/question.hpp"

namespace seamfuzz::analysis {

class Evaluator {
 public:
  Evaluator(const Formula& formula, const FloatFormat& format);

  // Requires values of the format.
  void run(std::span<const double> values) {
    is_f32_ ? run_in<float>(values) : run_in<double>(values);
  }
  // Of that node by each other, in the last run.
  void differentiate(Formula::Id node);

  double computed(Formula::Id id) const { return values_[id]; }
  double error(Formula::Id id) const { return errors_[id]; }
  double truth(Formula::Id id) const { return values_[id] - errors_[id]; }
  double slope(Formula::Id id) const { return slopes_[id]; }
  bool meets_assumptions() const;

  // The error that the differentiated node would have if every rounding were at its worst.
  double potential();

  double work = 0;  // nodes visited

 private:
  struct Instruction {
    Formula::Op op;
    std::uint32_t a, b, c;
  };

  template <class T>
  void run_in(std::span<const double> values);

  const Formula& formula_;
  FloatFormat format_;
  bool is_f32_;
  std::vector<Instruction> program_;
  std::vector<double> values_;
  std::vector<double> errors_;
  std::vector<double> slopes_;
  std::vector<double> grids_;
};

// As clang fuses it: each sum takes in a product unrounded, the left one first.
Formula with_products_fused(const Formula& formula);

}  // namespace seamfuzz::analysis
