// How findings and diagnoses compare with a baseline.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "results/diagnoses.hpp"

namespace seamfuzz {

// How a finding or a diagnosis compares with the baseline. The first two can fail the gate.
enum class Status { unknown_before, worse, known, gained };

constexpr std::string_view name(Status status) {
  constexpr std::array<std::string_view, 4> names{"new", "worse", "known", "gained"};
  return names[static_cast<std::size_t>(status)];
}

// For a baseline without diagnoses, by how much a finding must be deeper to be worse.
inline constexpr double worse_factor = 4;

// Null if the baseline does not have it.
inline const KnownFinding* known_as(const Baseline& baseline, const Finding& finding) {
  const auto found = std::ranges::find_if(
      baseline.findings, [&](const KnownFinding& known) { return known.is(finding); });
  return found == baseline.findings.end() ? nullptr : &*found;
}

inline Status status_by_depth(const Baseline& baseline, const Finding& finding) {
  const KnownFinding* known = known_as(baseline, finding);
  if (std::ranges::count(baseline.gained, finding.function.id()) > 0) return Status::gained;
  if (known == nullptr) return Status::unknown_before;
  return finding.depth() > worse_factor * known->depth ? Status::worse : Status::known;
}

inline const KnownCause* known_as(const Baseline& baseline, const Diagnosis& diagnosis) {
  const auto found = std::ranges::find_if(baseline.causes, [&](const KnownCause& known) {
    return known.cause == diagnosis.cause && known.function == diagnosis.function;
  });
  return found == baseline.causes.end() ? nullptr : &*found;
}

// An estimate is good to about 1%. But of two tolerances a campaign may come upon either, so the
// function must also fail where it did not.
inline bool has_larger_constant(const Results& results, const KnownCause& known,
                                const Diagnosis& diagnosis) {
  const std::optional<Threshold>& now = diagnosis.threshold;
  const std::optional<FixedCases>& fixed = results.run_of(diagnosis.function)->fixed_cases;
  return now && now->constant && known.constant && now->quantity == known.quantity &&
         *now->constant > 1.5 * *known.constant &&
         (fixed ? fixed->fails_more : diagnosis.ordinary_depth > known.ordinary_depth);
}

// Formulas in one type differ by a few times in how far they round, and types by millions. But
// where a tolerance decides the near misses, the baseline has hardly seen the rounding.
inline bool rounds_further(const Baseline& baseline, const KnownCause& known,
                           const Diagnosis& diagnosis) {
  const bool was_hidden = std::ranges::any_of(baseline.causes, [&](const KnownCause& other) {
    return other.function == known.function && other.is_diagnosis && is_tolerance(other.cause);
  });
  return diagnosis.cause == Cause::rounding && known.is_diagnosis && !was_hidden &&
         diagnosis.width > std::max(known.width * 1024, 0x1p-8);
}

// Without a measure that is stable, a diagnosis is only as new as its findings are.
inline Status status_by_findings(const Results& results, const Diagnosis& diagnosis) {
  Status status = Status::gained;
  for (const Finding& finding : results.findings) {
    if (finding.function == diagnosis.function && diagnosis.findings.contains(finding.id()))
      status = std::min(status, status_by_depth(*results.baseline, finding));
  }
  return status;
}

// These require a baseline.
inline Status status_of(const Results& results, const Diagnosis& diagnosis) {
  const Baseline& baseline = *results.baseline;
  if (!baseline.diagnosed.contains(diagnosis.function.id()))
    return status_by_findings(results, diagnosis);
  if (const KnownCause* known = known_as(baseline, diagnosis)) {
    const bool is_worse = diagnosis.has_spread || has_larger_constant(results, *known, diagnosis) ||
                          rounds_further(baseline, *known, diagnosis);
    if (!is_worse) return Status::known;
    return known->is_diagnosis ? Status::worse : Status::unknown_before;
  }
  // A slight cause comes and goes with the seed, among the failures of one that is known.
  const bool may_have_been_hidden =
      std::ranges::any_of(baseline.causes, [&](const KnownCause& known) {
        return known.function == diagnosis.function &&
               (!diagnosis.is_proven ||
                (is_numeric(known.cause) &&
                 (known.is_diagnosis || known.cause != Cause::unexplained)));
      });
  return may_have_been_hidden && !diagnosis.is_blatant && !diagnosis.has_spread
             ? Status::known
             : Status::unknown_before;
}

inline Status status_of(const Results& results, const Finding& finding) {
  if (!results.baseline->diagnosed.contains(finding.function.id()))
    return status_by_depth(*results.baseline, finding);
  Status status = Status::known;
  for (const Diagnosis& diagnosis : diagnoses_of(results, finding))
    status = std::min(status, status_of(results, diagnosis));
  return status;
}

// A shard or an unfinished campaign cannot tell what is fixed.
inline bool is_whole(const Results& results) {
  return !results.cut_short && results.settings.shard.value_or(Shard{}).count == 1;
}

// Its stored cases were replayed, and neither they nor any other case failed in its way.
inline bool is_fixed(const Results& results, const KnownFinding& known) {
  const auto is_it = [&](const Finding& finding) { return known.is(finding); };
  return known.replayable && is_whole(results) && std::ranges::none_of(results.findings, is_it);
}

inline bool is_fixed(const Results& results, const KnownCause& known) {
  const auto is_it = [&](const Diagnosis& observed) {
    return observed.cause == known.cause && observed.function == known.function;
  };
  return known.is_diagnosis && known.replayable && known.cause != Cause::unexplained &&
         is_whole(results) && std::ranges::none_of(results.observations, is_it);
}

}  // namespace seamfuzz
