// A record of a kernel's arithmetic, in which each result is kept as it was rounded and as it would
// be had nothing been rounded.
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
  Value last() const;  // the latest result

  // The steps up to the first comparison that exact arithmetic decides otherwise, or else the last.
  Working deciding_comparison() const;
  // The steps up to the last result.
  Working last_result() const;

 private:
  struct Record;
  std::unique_ptr<Record> record_;
};

// The algorithms make constants with no context, so there is one tape at a time.
inline Tape* current_tape = nullptr;

// A coordinate or number that writes to the tape, so that the library's algorithms show their
// working.
template <bool divides>
struct Taped {
  Taped() = default;
  explicit Taped(int whole) : place(current_tape->given(std::to_string(whole), whole)) {}

  static Taped at(Tape::Value place) {
    Taped number;
    number.place = place;
    return number;
  }
  static Taped of(Operator op, Taped a, Taped b = {}, Taped c = {}) {
    return at(current_tape->apply(op, a.place, b.place, c.place));
  }
  double value() const { return current_tape->rounded(place); }
  explicit operator double() const { return value(); }
  Taped replaced(double substitute, const std::string& formula) const {
    return at(current_tape->replace(place, substitute, formula));
  }

  friend Taped operator+(Taped a, Taped b) { return of(Operator::add, a, b); }
  friend Taped operator-(Taped a, Taped b) { return of(Operator::subtract, a, b); }
  friend Taped operator*(Taped a, Taped b) { return of(Operator::multiply, a, b); }
  friend Taped operator>>(Taped a, int bits) { return of(Operator::shift, a, Taped(bits)); }
  friend double ratio(Taped a, Taped b) { return of(Operator::ratio, a, b).value(); }

  friend bool operator<(Taped a, Taped b) {
    return current_tape->compare(Relation::less, a.place, b.place);
  }
  friend bool operator<=(Taped a, Taped b) {
    return current_tape->compare(Relation::at_most, a.place, b.place);
  }
  friend bool operator==(Taped a, Taped b) {
    return current_tape->compare(Relation::equal, a.place, b.place);
  }
  friend bool operator>(Taped a, Taped b) { return b < a; }

  Tape::Value place = Tape::zero;
};

inline Taped<true> operator/(Taped<true> a, Taped<true> b) {
  return Taped<true>::of(Operator::divide, a, b);
}

}  // namespace seamfuzz::fuzz
