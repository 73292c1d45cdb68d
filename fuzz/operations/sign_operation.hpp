// What the operations share whose answer is the sign of a determinant. Each swap of two points
// negates it, and the signs of one or two more points than a test has must fit together.
#pragma once

#include "fuzz/judging/evaluation.hpp"

namespace seamfuzz::fuzz {

class SignOperation : public Operation {
 public:
  using Operation::Operation;

  bool is_query(const Case& /*input*/, std::size_t index) const override {
    return index + 1 == count;
  }
  bool admits(const Function& function, const Case& input) const override;
  void ask(const Function& function, const Case& input, Calls& calls) const override;
  void judge(Evaluation& evaluation) const override;
  Reply read(const Evaluation& evaluation, std::size_t i) const override;
  Reply exact(PointSpan call, const Conventions&) const override { return reply(sign(call)); }

 protected:
  // The true sign: -1, 0 or 1.
  virtual int sign(PointSpan call) const = 0;
  // Whether a function may be given these of the case's points, in this order.
  virtual bool is_in_domain(const Domain&, const Case&, std::span<const int>) const { return true; }
  virtual double depth(Evaluation&, PointSpan call) const { return margin(call); }
  // How the signs of a case of many tests contradict each other, if those that are `right` do not.
  virtual std::optional<Kind> contradiction(const Case& input, std::span<const int> got,
                                            std::span<const int> right) const;

  Reply reply(int sign) const;
  // One test, in each of the orders that were asked. It saves time to know that odd and even ones
  // alternate.
  void judge_one(Evaluation& evaluation, int exact, bool alternate = false) const;

  const std::size_t count = signature.least_points();

 private:
  std::optional<Failure> fault(Evaluation& evaluation, PointSpan call, int exact, int got,
                               std::optional<double> known_depth = {}) const;
};

// The layouts of one test, and of one or two more points than that.
void draw_one_test(Sampler& sampler, Case& out);
void draw_many_tests(Sampler& sampler, Case& out);

}  // namespace seamfuzz::fuzz
