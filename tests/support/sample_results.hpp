#pragma once

#include "results/results.hpp"

namespace seamfuzz::test {

// One run with one finding: an `orient` that is wrong at a depth of 0.5.
inline Results sample_results(const std::string& kernel = "mine") {
  Results results;
  results.settings = {7, 1000, std::nullopt, {}};
  Run& run = results.runs.emplace_back();
  run.function = {kernel, Type::f64, "orient", ""};
  run.conditions.range = {-1000, 1000};
  run.cases = 1000;
  run.families = {{"uniform", 1000}};
  const Example example{
      {{1, 0}, {0, 2}, {0.9, 0.2}}, {}, {{{0, 1, 2}, {"left"}, {"right"}}}, 0.5, false};
  results.findings.push_back({run.function, Kind::wrong_answer, "", 3, example, example});
  return results;
}

}  // namespace seamfuzz::test
