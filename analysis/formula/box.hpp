// A set of inputs, given by a limit on each variable and on each difference along one axis.
#pragma once

#include <vector>

#include "analysis/formula/question.hpp"

namespace seamfuzz::analysis {

// The limits of one box. They are kept closed: none follows more tightly from two others.
using Limits = std::vector<double>;

class BoxLayout {
 public:
  // Variable `to` less variable `from`, which may be `origin`.
  struct Span {
    Formula::Id to;
    Formula::Id from;
  };
  static constexpr Formula::Id origin = SIZE_MAX;

  explicit BoxLayout(const Question& question);

  const Limits& whole() const { return whole_; }
  Interval get(const Limits& limits, Span span) const;
  // False if nothing is left.
  bool narrow(Limits& limits, Span span, Interval to) const;

 private:
  // A square of limits on row - column. The origin is row and column 0.
  struct Place {
    std::size_t first;
    std::size_t size;
    std::size_t row;
  };

  std::size_t row_of(Formula::Id variable) const {
    return variable == origin ? 0 : places_[variable].row;
  }

  std::vector<Place> places_;
  Limits whole_;
};

}  // namespace seamfuzz::analysis
