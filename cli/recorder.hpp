// Runs a campaign with a progress line, and saves as it goes.
#pragma once

#include "cli/terminal.hpp"
#include "fuzz/functions/target.hpp"

namespace seamfuzz::cli {

// `context` has what the results get from outside the campaign: its baseline, its level and its
// notes.
Results run_and_record(const std::vector<fuzz::Target>& targets, const Settings& settings,
                       unsigned jobs, OutputFolder& output, const Results& context);

}  // namespace seamfuzz::cli
