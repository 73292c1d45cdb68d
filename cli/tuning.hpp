// The settings that may differ from function to function, as typed.
#pragma once

#include <string>
#include <vector>

#include "app/options.hpp"

namespace seamfuzz::cli {

using namespace app;

struct Tuning {
  Text range;
  Text max_edge;
  Text min_edge;
  Text min_angle;
  Text epsilon;
  Text hang_limit;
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
