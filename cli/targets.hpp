#pragma once

#include "cli/commands.hpp"
#include "fuzz/functions/target.hpp"

namespace seamfuzz::cli {

// The functions that a run's options select, each with the space that it is tried in.
// Never empty; throws std::runtime_error instead.
std::vector<fuzz::Target> choose_targets(const RunOptions& options);

}  // namespace seamfuzz::cli
