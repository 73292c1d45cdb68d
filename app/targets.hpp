// The functions that a run selects, each with the space that it is tried in. Both steps throw
// std::runtime_error rather than leave none.
#pragma once

#include "app/level_source.hpp"

namespace seamfuzz::app {

// What the flags and the config say about one function.
struct FunctionSettings {
  std::optional<Range> range;
  std::optional<double> min_edge;
  std::optional<double> min_angle;
  std::optional<double> max_edge;
  std::optional<double> epsilon;
  std::optional<double> hang_limit;
  std::optional<OwnBudget> budget;  // this and the gate, if they are not the campaign's
  std::optional<Gate> gate;
};

struct TargetRequest {
  KernelOptions kernels;
  bool derive;
  std::vector<std::string> only;       // of the user's kernels
  std::vector<std::string> questions;  // each OP or OP:METHOD; none stands for all
  std::function<FunctionSettings(const FunctionName&)> settings_for;
  LevelSource* level;
  Warn warn;
  std::function<void(const Progress&)> on_probing;
};

// All that the kernels have.
std::vector<fuzz::Target> offered_targets(const TargetRequest& request);

// Keeps those that are asked for, and that the level has something for.
void keep_asked(const TargetRequest& request, std::vector<fuzz::Target>& targets);

}  // namespace seamfuzz::app
