// Whether findings and diagnoses fail a campaign.
#pragma once

#include <algorithm>

#include "results/status.hpp"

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

// A collider's findings do not say whether they are of logic, so its diagnosis does.
inline Gate gate_for(Gate gate, const Diagnosis& diagnosis) {
  if (diagnosis.function.signature().builds_collider() && !is_numeric(diagnosis.cause))
    gate.tolerance.reset();
  return gate;
}

inline const Gate& gate_of(const Results& results, const Run& run) {
  return run.gate ? *run.gate : results.settings.gate;
}

// Whether the finding fails as a symptom of this diagnosis.
inline bool fails(const Results& results, const Finding& finding, const Diagnosis& diagnosis) {
  const Gate gate = gate_for(gate_of(results, *results.run_of(finding)), diagnosis);
  const bool is_named = std::ranges::count(gate.causes, diagnosis.cause) > 0 &&
                        !(is_numeric(diagnosis.cause) && is_excused(gate, finding));
  if (!is_named && !fails(gate, finding)) return false;
  if (!results.baseline) return true;
  return (results.baseline->diagnosed.contains(finding.function.id())
              ? status_of(results, diagnosis)
              : status_by_depth(*results.baseline, finding)) < Status::known;
}

inline bool fails(const Results& results, const Diagnosis& diagnosis) {
  return std::ranges::any_of(results.findings, [&](const Finding& finding) {
    return finding.function == diagnosis.function && diagnosis.findings.contains(finding.id()) &&
           fails(results, finding, diagnosis);
  });
}

inline bool fails(const Results& results, const Finding& finding) {
  const std::vector<Diagnosis> causes = diagnoses_of(results, finding);
  if (causes.empty()) return fails(results, finding, {finding.function});
  return std::ranges::any_of(
      causes, [&](const Diagnosis& diagnosis) { return fails(results, finding, diagnosis); });
}

inline std::size_t count_failing(const Results& results) {
  return static_cast<std::size_t>(std::ranges::count_if(
      results.findings, [&](const Finding& finding) { return fails(results, finding); }));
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
      changes.push_back({&run, key, was->second, now, !gate_of(results, run).is_empty()});
    }
  }
  return changes;
}

inline bool passes(const Results& results) {
  return results.is_final() && count_failing(results) == 0 &&
         std::ranges::none_of(convention_changes(results), &ConventionChange::fails);
}

}  // namespace seamfuzz
