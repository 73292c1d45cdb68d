// A record of a kernel's arithmetic, in which each result is kept as it was rounded and as it
// would be had nothing been rounded.
#pragma once

#include <memory>
#include <string>

#include "results/illustration.hpp"

namespace seamfuzz::fuzz {

enum class Arithmetic { f32, f64, wrapping32, wrapping64, fixed };

enum class Operator {
  add,
  subtract,
  multiply,
  divide,
  ratio,           // a quotient of integers, as a double
  fused_subtract,  // a * b - c, rounded once
  shift,           // a >> b
  root,
  angle,  // atan2(a, b)
};

enum class Relation { less, at_most, equal };

class Tape {
 public:
  using Value = std::size_t;
  static constexpr Value zero = 0;

  explicit Tape(Arithmetic arithmetic);
  ~Tape();
  Tape(const Tape&) = delete;
  Tape& operator=(const Tape&) = delete;

  // A coordinate or a constant.
  Value given(std::string name, double value);
  Value apply(Operator op, Value a, Value b = zero, Value c = zero);
  // The kernel goes on with `substitute` where it should have `value`. The formula has {} for it.
  Value replace(Value value, double substitute, std::string formula);

  // The outcome for the rounded values.
  bool compare(Relation relation, Value a, Value b);
  double rounded(Value value) const;

  // The steps up to the first comparison that exact arithmetic decides otherwise, or else the last.
  Working deciding_comparison() const;
  // The steps up to the last result.
  Working last_result() const;

 private:
  struct Record;
  std::unique_ptr<Record> record_;
};

}  // namespace seamfuzz::fuzz
