#include "cli/tuning.hpp"

#include <stdexcept>

#include "app/option_values.hpp"

namespace seamfuzz::cli {

Tuning over(Tuning first, const Tuning& second) {
  for (Text Tuning::*setting :
       {&Tuning::range, &Tuning::max_edge, &Tuning::min_edge, &Tuning::min_angle, &Tuning::epsilon,
        &Tuning::hang_limit, &Tuning::tolerance}) {
    if (!(first.*setting)) first.*setting = second.*setting;
  }
  if (first.fail_on.empty()) first.fail_on = second.fail_on;
  if (!first.time && !first.cases) {
    first.time = second.time;
    first.cases = second.cases;
    first.budget_group = second.budget_group;
  }
  return first;
}

OwnBudget budget_of(const Tuning& tuning) {
  if (tuning.time && tuning.cases) throw std::runtime_error("give --time or --cases, not both");
  if (tuning.cases)
    return {parse_count("--cases", *tuning.cases, 1, 1'000'000'000'000), {}, tuning.budget_group};
  return {{}, parse_seconds("--time", tuning.time.value_or("30s")), tuning.budget_group};
}

Gate gate_of(const Tuning& tuning) {
  Gate gate = parse_fail_on(tuning.fail_on);
  if (tuning.tolerance) gate.tolerance = parse_size("--tolerance", *tuning.tolerance);
  return gate;
}

}  // namespace seamfuzz::cli
