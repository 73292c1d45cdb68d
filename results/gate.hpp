// Whether findings fail a campaign.
#pragma once

#include <algorithm>

#include "results/results.hpp"

namespace seamfuzz {

// No tolerance excuses a leak, a crash or a fault of logic.
inline bool is_excused(const Gate& gate, const Finding& finding) {
  const bool excusable =
      !is_leak(finding.kind) && class_of(finding.kind) != Class::crash && !finding.smallest.logic;
  return excusable && gate.tolerance && finding.depth() <= *gate.tolerance;
}

inline bool fails(const Gate& gate, const Finding& finding) {
  return std::ranges::count(gate.fail_on, class_of(finding.kind)) > 0 && !is_excused(gate, finding);
}

inline std::size_t count_failing(const Results& results) {
  return static_cast<std::size_t>(std::ranges::count_if(
      results.findings,
      [&](const Finding& finding) { return fails(results.settings.gate, finding); }));
}

}  // namespace seamfuzz
