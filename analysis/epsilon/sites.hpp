// Where in a range the cross product is at its worst: with a at one end of a longest diagonal, and
// b and c together at the other, so that all four differences are as large as they can be.
#pragma once

#include <seamfuzz/bounds.hpp>

#include <vector>

#include "fuzz/cases/space.hpp"
#include "fuzz/generators/random.hpp"

namespace seamfuzz::analysis {

inline Extent extent_of(const Conditions& conditions) {
  return {conditions.range.low, conditions.range.high, conditions.max_edge.value_or(INFINITY)};
}

inline FloatFormat float_format(Type type) {
  return type == Type::f32 ? format_of<float> : format_of<double>;
}

// Both axes use the same two ends.
struct Site {
  double from;
  double to;
  double grain;  // half the spacing of differences of this size: an odd multiple is a tie

  // A coordinate within `spread` of one end, on the side of the other, and a multiple of the grain.
  double near(double end, double spread, fuzz::Random& random) const {
    const double inward = (end == from) == (from < to) ? 1 : -1;
    return (std::rint(end / grain) + inward * std::rint(random.unit() * spread / grain)) * grain;
  }

  // From a few steps up to half the way across.
  double any_spread(fuzz::Random& random) const {
    const double half = std::abs(to - from) / 2;
    return random.scale(std::min(16 * grain, half), half);
  }
};

// Diagonals that start at either end of the range, at zero, or astride it, in both directions.
// Requires that the extent's differences do not overflow.
inline std::vector<Site> sites_in(const fuzz::Space& space, const Extent& extent) {
  const double width = std::min(space.high() - space.low(), extent.max_edge);
  const double grain =
      std::max(float_format(space.type()).spacing_below(width) / 2, facts(space.type()).least);
  std::vector<Site> sites;
  for (const double start : {space.low(), space.high() - width, 0.0, -width, -width / 2}) {
    if (start < space.low() - grain || start + width > space.high() + grain) continue;
    sites.push_back({start, start + width, grain});
    sites.push_back({start + width, start, grain});
  }
  return sites;
}

}  // namespace seamfuzz::analysis
