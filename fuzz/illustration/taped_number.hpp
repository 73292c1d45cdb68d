// A number that writes each operation to a tape, so that the library's own algorithms show their
// working. It serves as coordinate and as number.
#pragma once

#include "fuzz/illustration/tape.hpp"

namespace seamfuzz::fuzz {

// The algorithms make constants with no context, so there is one tape at a time.
inline Tape* current_tape = nullptr;

template <bool divides>
struct Taped {
  Taped() = default;
  explicit Taped(int whole) : value(current_tape->given(std::to_string(whole), whole)) {}

  static Taped at(Tape::Value place) {
    Taped number;
    number.value = place;
    return number;
  }
  static Taped of(Operator op, Taped a, Taped b = {}, Taped c = {}) {
    return at(current_tape->apply(op, a.value, b.value, c.value));
  }
  double rounded() const { return current_tape->rounded(value); }
  Taped replaced(double substitute, const std::string& formula) const {
    return at(current_tape->replace(value, substitute, formula));
  }

  friend Taped operator+(Taped a, Taped b) { return of(Operator::add, a, b); }
  friend Taped operator-(Taped a, Taped b) { return of(Operator::subtract, a, b); }
  friend Taped operator*(Taped a, Taped b) { return of(Operator::multiply, a, b); }
  friend Taped operator>>(Taped a, int bits) { return of(Operator::shift, a, Taped(bits)); }
  friend double ratio(Taped a, Taped b) { return of(Operator::ratio, a, b).rounded(); }

  friend bool operator<(Taped a, Taped b) {
    return current_tape->compare(Relation::less, a.value, b.value);
  }
  friend bool operator<=(Taped a, Taped b) {
    return current_tape->compare(Relation::at_most, a.value, b.value);
  }
  friend bool operator==(Taped a, Taped b) {
    return current_tape->compare(Relation::equal, a.value, b.value);
  }
  friend bool operator>(Taped a, Taped b) { return b < a; }

  Tape::Value value = Tape::zero;
};

inline Taped<true> operator/(Taped<true> a, Taped<true> b) {
  return Taped<true>::of(Operator::divide, a, b);
}

}  // namespace seamfuzz::fuzz
