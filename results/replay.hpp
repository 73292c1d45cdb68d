#pragma once

#include "results/finding.hpp"

namespace seamfuzz {

// What a stored case does today.
struct ReplayedCase {
  std::optional<Example> failure;  // set if it still fails in the same way
  std::vector<Kind> other_kinds;   // the other ways in which it fails

  bool passes() const { return !failure && other_kinds.empty(); }
};

struct Replay {
  Finding finding;
  ReplayedCase smallest;
  ReplayedCase deepest;

  bool reproduces() const { return smallest.failure || deepest.failure; }
  bool passes() const { return smallest.passes() && deepest.passes(); }
};

}  // namespace seamfuzz
