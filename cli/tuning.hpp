// The settings that may differ from function to function, as typed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "results/results.hpp"

namespace seamfuzz::cli {

using Text = std::optional<std::string>;

struct Tuning {
  Text range;
  Text max_edge;
  Text epsilon;
  Text time;
  Text cases;
  std::vector<std::string> fail_on;
  Text tolerance;
  std::string
      budget_group;  // the config's table that the time comes from; empty for the campaign's
};

// `first`, with what it leaves out taken from `second`. A time and a case count are one setting.
Tuning over(Tuning first, const Tuning& second);

// Both throw std::runtime_error for a bad value.
OwnBudget budget_of(const Tuning& tuning);
Gate gate_of(const Tuning& tuning);

}  // namespace seamfuzz::cli
