// What `run` and `diff` both make of their flags and the config.
#pragma once

#include "app/targets.hpp"
#include "cli/config.hpp"
#include "cli/terminal.hpp"

namespace seamfuzz::cli {

Settings settings_from(const RunOptions& options, const Tuning& tuning);
unsigned jobs_from(const RunOptions& options);
std::optional<LevelSource> level_from(const RunOptions& options);

// With a config that cannot be read, the flags alone say where the run would have written.
OutputFolder claim_output(const RunOptions& given);

// The request refers to all of these. It shows the progress of probing on the line.
TargetRequest request_for(const RunOptions& options, const Config& config, LevelSource* level,
                          ProgressLine& line);

}  // namespace seamfuzz::cli
