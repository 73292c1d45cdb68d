// Moves a case until one of the function's comparisons comes out the other way. That is a decision
// boundary: the cases on its two sides take different paths.
#pragma once

#include <optional>

#include "fuzz/generators/motion.hpp"
#include "fuzz/tracing/tracer.hpp"

namespace seamfuzz::fuzz {

// A comparison within a call: the one that is made at this site after so many others there.
struct Decision {
  std::uint32_t site;
  std::uint32_t repeat;
};

// NaN if the call does not get as far.
double gap_of(Decision decision, Trace trace);

// Less, equal, greater, or not reached: 0 to 3.
inline std::size_t outcome_of(double gap) {
  return std::isnan(gap) ? 3 : (gap >= 0 ? 1U : 0U) + (gap > 0 ? 1U : 0U);
}

// Two cases that differ in the decision. Unless it is a tie in `after`, they are an ulp apart.
struct Crossing {
  Case before;
  Case after;
  Motion motion;
};

// The decision's gap for a case. Empty if the case cannot be traced.
using Measure = std::function<std::optional<double>(const Case&)>;

// `gap` is that of `start`. Empty if a few motions bring the sides no nearer.
std::optional<Crossing> find_crossing(Sampler& sampler, const Case& start, double gap,
                                      const std::function<Motion(const Case&)>& draw_motion,
                                      const Measure& measure);

}  // namespace seamfuzz::fuzz
