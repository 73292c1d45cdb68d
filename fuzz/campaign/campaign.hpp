// Runs lanes in worker processes, joins what they find, and runs findings again.
#pragma once

#include <functional>

#include "fuzz/functions/target.hpp"
#include "results/replay.hpp"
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

// Adds one part of a campaign to the whole. It only sums counts and picks the smallest and deepest
// cases under a total order, so it needs no kernel, and the order of the parts does not matter.
// Findings stay sorted by run, kind and scene.
void join(Results& whole, const Results& part);

// Whether joining the two would keep the smallest case of `finding`, and so its illustration.
bool would_be_shown(const Finding& finding, const Finding& known);

struct ShardResults {
  std::string name;  // for messages
  Results results;
};

// The results that the campaign would have had without shards. Throws std::runtime_error if they
// are not the shards of one campaign, each of them once and up to date. Requires one or more.
Results merge(const std::vector<ShardResults>& shards);

// Puts a finding's two cases to the target again, with a user's function in a process of its own.
// Throws std::runtime_error if the target does not admit one of them.
Replay replay(Target target, const Finding& finding);

}  // namespace seamfuzz::fuzz
