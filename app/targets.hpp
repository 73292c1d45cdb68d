// The functions that a run selects, each with the space that it is tried in. Both steps throw
// std::runtime_error rather than leave none.
#pragma once

#include "app/level_source.hpp"
#include "fuzz/sources/sources.hpp"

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
  std::vector<std::string> only;  // of the user's kernels
  std::vector<std::string> questions;
  std::function<FunctionSettings(const FunctionName&)> settings_for;
  LevelSource* level;
  Warn warn;
  std::function<void(const Progress&)> on_probing;
  fuzz::Tracing tracing = fuzz::Tracing::on;
};

// Each question is OP or OP:METHOD, and none stands for all.
bool is_asked(const std::vector<std::string>& questions, const FunctionName& function);

// The function in the space that the request gives it.
fuzz::Target tuned_target(const TargetRequest& request, const fuzz::Function& function,
                          std::optional<double> epsilon = {});

// Gives each target its seams. Leaves out, and says so, those that the level has nothing for.
void confine_to(LevelSource& level, std::vector<fuzz::Target>& targets, bool are_named,
                const Warn& warn);

// All that the kernels have.
std::vector<fuzz::Target> offered_targets(const TargetRequest& request);

// Keeps those that are asked for, and that the level has something for.
void keep_asked(const TargetRequest& request, std::vector<fuzz::Target>& targets);

}  // namespace seamfuzz::app
