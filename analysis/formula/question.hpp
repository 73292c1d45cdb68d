// A formula, where its inputs lie, and how it is computed.
#pragma once

#include <seamfuzz/bounds.hpp>

#include "analysis/formula/interval.hpp"
#include "values/formula.hpp"

namespace seamfuzz::analysis {

enum class Arithmetic {
  plain,
  fused,           // any product that is added or subtracted may stay unrounded
  rounded_inputs,  // the same, and the inputs are real numbers that are first rounded
};

struct Question {
  const Formula* formula;
  FloatFormat format;
  Extent extent;  // of the coordinates
  Arithmetic arithmetic = Arithmetic::plain;

  Interval range_of(Formula::Id variable) const {
    const auto& [axis, low, high] = formula->variables[variable];
    return axis == Formula::no_axis ? Interval{low, high} : Interval{extent.low, extent.high};
  }
};

}  // namespace seamfuzz::analysis
