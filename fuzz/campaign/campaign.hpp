// Runs lanes in worker processes and joins what they find.
#pragma once

#include <functional>

#include "fuzz/functions/target.hpp"
#include "results/results.hpp"

namespace seamfuzz::fuzz {

// Each is optional.
struct Observer {
  std::function<void(const Progress&)> on_progress{};
  // The results so far, marked as cut short: at the start, and then every second or so, or more
  // seldom if that would take over a twentieth of the time.
  std::function<void(const Results&)> on_results{};
  // What one of libFuzzer's lanes has kept, of the target's `learned` and of its own.
  std::function<void(const Target&, const std::vector<Case>&)> on_learned{};
};

// Requires one target or more, and settings with a case count or a time. With case counts, the
// results are the same for any number of jobs, apart from times and hangs. A stop signal ends it
// within a few seconds, with results that are cut short.
// Throws std::runtime_error if the harness itself fails; a kernel that does is a finding.
Results run_campaign(const std::vector<Target>& targets, const Settings& settings, unsigned jobs,
                     const Observer& observer = {});

}  // namespace seamfuzz::fuzz
