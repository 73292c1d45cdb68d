// Runs lanes in worker processes and joins what they find.
#pragma once

#include <functional>

#include "fuzz/functions/target.hpp"
#include "results/results.hpp"

namespace seamfuzz::fuzz {

using ProgressListener = std::function<void(const Progress&)>;

// Requires one target or more, and settings with a case count or a time. With a case count, the
// results are the same for any number of jobs, apart from times and hangs.
// Throws std::runtime_error if the harness itself fails; a kernel that does is a finding.
Results run_campaign(const std::vector<Target>& targets, const Settings& settings, unsigned jobs,
                     const ProgressListener& listener = {});

}  // namespace seamfuzz::fuzz
