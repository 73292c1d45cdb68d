// Failures that their points alone may not bring back.
#include <algorithm>

#include "fuzz/diagnosis/diagnostician.hpp"
#include "fuzz/process/clock.hpp"

namespace seamfuzz::fuzz {
namespace {

Cause cause_of(const Finding& finding) {
  if (finding.kind == Kind::crash) return Cause::crash;
  return finding.kind == Kind::hang ? Cause::hang : Cause::state;
}

Diagnosis observation_of(const Finding& finding) {
  const Cause cause = cause_of(finding);
  return {.function = finding.function,
          .cause = cause,
          .kind = finding.kind,
          .shown = finding.smallest,
          .evidence = {std::string(cause == Cause::state ? other_answer : no_answer)},
          .findings = {finding.id()},
          .is_proven = true,
          .is_blatant = true};
}

void mark_as_not_reproduced(Finding& finding, Diagnosis& observed) {
  finding.is_reproduced = false;
  if (observed.cause == Cause::state) return;
  observed.is_proven = false;
  observed.evidence = {
      "These points get an answer when they are asked about again, so they are not the cause. That "
      "lies in earlier calls, in timing, or outside the function."};
}

}  // namespace

Results unrepeatable_results(const Target& target) {
  Results results;
  results.findings = target.unrepeatable;
  for (Finding& finding : results.findings)
    mark_as_not_reproduced(finding, results.observations.emplace_back(observation_of(finding)));
  return results;
}

void Diagnostician::examine_losses(Results& found) {
  if (std::ranges::count(found.observations, Cause::state, &Diagnosis::cause) > 0) {
    for (Finding& finding : found.findings)
      finding.is_reproduced = cause_of(finding) != Cause::state;
  }
  for (const auto& [kind, example] : std::map(target_.losses)) {
    auto finding = std::ranges::find(found.findings, kind, &Finding::kind);
    if (finding == found.findings.end())
      finding =
          found.findings.insert(finding, {target_.function.name, kind, "", 1, example, example});
    add_observation(found.observations, observation_of(*finding));
    const Case input = case_of(finding->smallest, "");
    if (stopped_at() || !target_.admits(input) || !is_answered(fresh_, input)) continue;
    mark_as_not_reproduced(
        *finding, *std::ranges::find(found.observations, cause_of(*finding), &Diagnosis::cause));
  }
}

}  // namespace seamfuzz::fuzz
