#pragma once

#include "cli/config.hpp"
#include "cli/level_source.hpp"
#include "fuzz/functions/target.hpp"

namespace seamfuzz::cli {

// The functions that a run's options select, each with the space that it is tried in.
// `are_all` says that these are all the kernels that the config is about, so that a table for any
// other is a mistake. Never empty; throws std::runtime_error instead.
std::vector<fuzz::Target> choose_targets(const RunOptions& options, const Config& config,
                                         bool are_all, LevelSource* level);

}  // namespace seamfuzz::cli
