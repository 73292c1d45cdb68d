// Whether findings fail a campaign.
#pragma once

#include <algorithm>

#include "results/results.hpp"

namespace seamfuzz {

// No tolerance excuses a leak, a crash or a fault of logic.
inline bool is_excused(const Gate& gate, const Finding& finding) {
  const bool excusable =
      !is_leak(finding.kind) && class_of(finding.kind) != Class::crash && !finding.smallest.logic;
  return excusable && gate.tolerance && finding.depth() <= *gate.tolerance;
}

inline bool fails(const Gate& gate, const Finding& finding) {
  return std::ranges::count(gate.fail_on, class_of(finding.kind)) > 0 && !is_excused(gate, finding);
}

inline const Gate& gate_of(const Results& results, const Run& run) {
  return run.gate ? *run.gate : results.settings.gate;
}

// How a finding compares with the baseline.
enum class Status { unknown_before, worse, known };

constexpr std::string_view name(Status status) {
  constexpr std::array<std::string_view, 3> names{"new", "worse", "known"};
  return names[static_cast<std::size_t>(status)];
}

// A depth is the greatest that was found, and differs from seed to seed by less than this.
inline constexpr double worse_factor = 4;

// Null if the baseline does not have it.
inline const KnownFinding* known_as(const Baseline& baseline, const Finding& finding) {
  const auto found = std::ranges::find_if(
      baseline.findings, [&](const KnownFinding& known) { return known.is(finding); });
  return found == baseline.findings.end() ? nullptr : &*found;
}

inline Status status_of(const Baseline& baseline, const Finding& finding) {
  const KnownFinding* known = known_as(baseline, finding);
  if (known == nullptr) return Status::unknown_before;
  return finding.depth() > worse_factor * known->depth ? Status::worse : Status::known;
}

inline bool fails(const Results& results, const Finding& finding) {
  return fails(gate_of(results, *results.run_of(finding)), finding) &&
         !(results.baseline && status_of(*results.baseline, finding) == Status::known);
}

inline std::size_t count_failing(const Results& results) {
  return static_cast<std::size_t>(std::ranges::count_if(
      results.findings, [&](const Finding& finding) { return fails(results, finding); }));
}

// Its stored cases were replayed, and neither they nor any other case failed in its way. A shard or
// an unfinished campaign cannot tell.
inline bool is_fixed(const Results& results, const KnownFinding& known) {
  const auto is_it = [&](const Finding& finding) { return known.is(finding); };
  const bool is_partial = results.settings.shard && results.settings.shard->count > 1;
  return known.replayable && !results.cut_short && !is_partial &&
         std::ranges::none_of(results.findings, is_it);
}

struct ConventionChange {
  const Run* run;
  std::string key;
  std::string was;
  std::string now;
  bool fails;
};

// Any gate but `none` fails on a change: callers rely on a function's conventions.
inline std::vector<ConventionChange> convention_changes(const Results& results) {
  std::vector<ConventionChange> changes;
  if (!results.baseline) return changes;
  for (const Run& run : results.runs) {
    const auto before = results.baseline->conventions.find(run.function.id());
    if (before == results.baseline->conventions.end()) continue;
    for (const auto& [key, now] : run.conventions) {
      const auto was = before->second.find(key);
      if (was == before->second.end() || was->second == now) continue;
      changes.push_back({&run, key, was->second, now, !gate_of(results, run).fail_on.empty()});
    }
  }
  return changes;
}

inline bool passes(const Results& results) {
  return !results.cut_short && count_failing(results) == 0 &&
         std::ranges::none_of(convention_changes(results), &ConventionChange::fails);
}

}  // namespace seamfuzz
