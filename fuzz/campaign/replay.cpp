#include "fuzz/campaign/campaign.hpp"

#include <stdexcept>

#include "fuzz/judging/judge.hpp"
#include "fuzz/probing/probe.hpp"

namespace seamfuzz::fuzz {
namespace {

ReplayedCase replay_case(const Target& target, const Finding& finding, const Example& stored,
                         const std::string& which) {
  const Case input = case_of(stored, finding.scene);
  if (!target.admits(input)) {
    // Probing may go outside a very small range.
    if (!finding.is_reproduced) return {};
    throw std::runtime_error(
        "the " + which + " case is not one that " + finding.function.id() +
        " can be given: check its points against the type, the range and the scene");
  }
  ReplayedCase result;
  judge_alone(target, input, [&](const Evaluation& evaluation) {
    for (const Failure& failure : evaluation.verdict().failures) {
      if (failure.kind == finding.kind && evaluation.scene_of(failure) == input.scene) {
        result.failure = evaluation.example(failure);
      } else {
        result.other_kinds.push_back(failure.kind);
      }
    }
  });
  return result;
}

}  // namespace

Replay replay(Target target, const Finding& finding) {
  // Until then, a hang would be waited for as long as any set-up might take.
  if (finding.kind == Kind::hang) measure_setup(target);
  const ReplayedCase smallest = replay_case(target, finding, finding.smallest, "smallest");
  const bool same = finding.deepest == finding.smallest;
  return {finding, smallest,
          same ? smallest : replay_case(target, finding, finding.deepest, "deepest")};
}

}  // namespace seamfuzz::fuzz
