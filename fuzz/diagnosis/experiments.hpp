// Puts changed copies of a failing case to the function, and has the oracle judge each afresh.
#pragma once

#include <cstdint>
#include <optional>

#include "fuzz/generators/random.hpp"
#include "fuzz/judging/clearance.hpp"
#include "fuzz/judging/judge.hpp"

namespace seamfuzz::fuzz {

// What is looked for in a changed case.
struct Symptom {
  Kind kind = Kind::wrong_answer;
  bool is_of_one_call = true;

  // A wrong sign, word or hull. One kind of those turns into another as the case changes.
  bool is_wrong_answer() const {
    return is_of_one_call && kind != Kind::inaccurate && class_of(kind) != Class::crash;
  }

  bool matches(const Failure& failure) const {
    return is_wrong_answer() ? symptom_of(failure).is_wrong_answer() : failure.kind == kind;
  }

  static Symptom symptom_of(const Failure& failure) {
    return {failure.kind, failure.call.has_value()};
  }
};

// Neither fails nor passes if the function cannot be given the case, or gives no answer.
struct Trial {
  Case input;
  bool fails = false;
  bool passes = false;
  Clearance clearance{};
  std::optional<std::string> wrong_word{};  // if the points fail in their given order
};

struct OutOfBudget {};

class Experiments {
 public:
  // Cases that the target admits go to `judge`. The deadline is on the clock of now().
  Experiments(const Target& subject, Judge& judge, std::uint64_t allowance,
              std::optional<double> deadline);

  // Both throw OutOfBudget. The first rounds the case to the function's type.
  Trial run(Case input, Symptom symptom);
  void spend(std::uint64_t effort);

  // False if the function cannot be given the case.
  bool judge(const Case& input, const Judge::Listener& listener);

  const Target& target;
  const Target unlimited;  // the same function, on every value of its type

 private:
  Judge& judge_;
  // Code may well crash outside its range, and that is no finding.
  std::optional<SharedBatch> outer_batch_;
  std::optional<Judge> outer_judge_;
  std::uint64_t allowance_;
  std::optional<double> deadline_;
  int wear_limit_;
  std::uint64_t effort_ = 0;
};

// A zero keeps its sign.
Case scaled_by(Case input, double factor);

// So that its first point is the origin.
Case moved_to_origin(const Target& target, Case input);

// Each position moved by up to `step` on each axis.
Case shaken(const Target& target, const Case& input, Random& random, double step);

}  // namespace seamfuzz::fuzz
