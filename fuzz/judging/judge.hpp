// Puts cases to a function and has its operation judge the answers.
#pragma once

#include <functional>
#include <span>

#include "fuzz/judging/trial.hpp"
#include "fuzz/process/caller.hpp"

namespace seamfuzz::fuzz {

class Judge {
 public:
  using Listener = std::function<void(const Trial&)>;

  Judge(const Target& target, Exchange& exchange, Isolation isolation)
      : target_(&target), caller_(target.function, exchange, isolation) {}

  // Tells the listener of each case's verdict, in order. Requires that the target admits them all.
  void run(std::span<const Case> cases, const Listener& listener);
  void run(const Case& input, const Listener& listener) { run({&input, 1}, listener); }

  // From now on a verdict may have bounds for depths, unless this says that they matter.
  void screen_depths(std::function<bool(const Trial&)> matter) {
    depths_matter_ = std::move(matter);
  }

  Caller& caller() { return caller_; }

  // While set, an abandoned call counts as a hang. That is a guess, good only for steering a
  // search.
  void presume_hangs(bool presume) { presume_hangs_ = presume; }

 private:
  void judge(Trial& trial) const;

  const Target* target_;
  Caller caller_;
  Calls calls_;
  Verdict verdict_;
  std::function<bool(const Trial&)> depths_matter_;
  bool presume_hangs_ = false;
};

// Judges one case of any size, with the function in a process of its own.
void judge_alone(const Target& target, const Case& input, const Judge::Listener& listener);

}  // namespace seamfuzz::fuzz
