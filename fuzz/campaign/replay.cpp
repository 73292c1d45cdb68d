#include "fuzz/campaign/replay.hpp"

#include <stdexcept>

#include "fuzz/judging/judge.hpp"

namespace seamfuzz::fuzz {
namespace {

ReplayedCase replay_case(const Target& target, const Finding& finding, const Example& stored,
                         const std::string& which) {
  const Case input = case_of(stored, finding.scene);
  if (!target.admits(input)) {
    throw std::runtime_error(
        "the " + which + " case is not one that " + finding.function.id() +
        " can be given: check its points against the type, the range and the scene");
  }
  ReplayedCase result;
  judge_alone(target, input, [&](const Trial& trial) {
    for (const Failure& failure : trial.verdict().failures) {
      if (failure.kind == finding.kind && trial.scene_of(failure) == input.scene) {
        result.failure = trial.example(failure);
      } else {
        result.other_kinds.push_back(failure.kind);
      }
    }
  });
  return result;
}

}  // namespace

Replay replay(const Target& target, const Finding& finding) {
  const ReplayedCase smallest = replay_case(target, finding, finding.smallest, "smallest");
  const bool same = finding.deepest == finding.smallest;
  return {finding, smallest,
          same ? smallest : replay_case(target, finding, finding.deepest, "deepest")};
}

}  // namespace seamfuzz::fuzz
