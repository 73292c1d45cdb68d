// Examines the failures that one lane has kept, and says what it observes of each cause.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "fuzz/diagnosis/fixed_cases.hpp"

namespace seamfuzz::fuzz {

inline constexpr std::string_view no_answer = "The call gives no answer on these points.";
inline constexpr std::string_view other_answer =
    "The same points get another answer when they are asked about again, or alone in a new "
    "process.";

class Diagnostician {
 public:
  // Make it before the lane's first call: it sets aside a process that the function has not run in.
  Diagnostician(const Target& target, std::uint64_t seed);

  struct Limits {
    std::uint64_t experiments;
    std::optional<double> deadline;  // on the clock of now()
    bool needs_new_process = true;   // to tell whether answers depend on earlier calls
  };

  // The cases that the observations show are offered to `shown`.
  std::vector<Diagnosis> examine(Judge& judge, std::span<const Tally* const> tallies,
                                 const FixedOutcome* fixed, const Limits& limits, Tally& shown);

  // Makes a finding of a crash or a hang that the search has not met again, and marks those that
  // their points do not bring back in a new process. Where there is state, it marks the others too.
  void examine_losses(Results& found);

 private:
  const Target& target_;
  std::uint64_t seed_;
  SharedBatch fresh_batch_;
  Judge fresh_{target_, fresh_batch_, Isolation::process};
};

// The target's unrepeatable failures, with their observations and without a run.
Results unrepeatable_results(const Target& target);

// Whether the observation's case would take the place of that of a known one of its cause.
bool would_be_shown(const Diagnosis& observed, const Diagnosis& known);

// Adds an observation to those of a campaign. The order in which they come does not matter.
void add_observation(std::vector<Diagnosis>& all, const Diagnosis& observed);

}  // namespace seamfuzz::fuzz
