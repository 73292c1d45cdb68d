// Puts cases to a function and has its operation judge the answers. In a diff they are
// compared instead.
#pragma once

#include <functional>
#include <span>

#include "fuzz/judging/evaluation.hpp"
#include "fuzz/judging/sides.hpp"

namespace seamfuzz::fuzz {

class Judge {
 public:
  using Listener = std::function<void(const Evaluation&)>;

  Judge(const Target& target, SharedBatch& batch, Isolation isolation);

  // Tells the listener of each case's verdict, in order. Requires that the target admits them all.
  void run(std::span<const Case> cases, const Listener& listener);
  void run(const Case& input, const Listener& listener) { run({&input, 1}, listener); }

  // Judges the same answers again, under the conventions that the function has now. Requires that
  // the last run was of this case alone.
  void reconsider(const Case& input, const Listener& listener);

  // Adds to the target's losses a call that another process did not survive. Requires that the
  // target admits its points.
  void note_loss(const Case& call, abi::Answer outcome);

  // The same function, under other conditions. It must outlive its use.
  void set_target(const Target& target) { target_ = &target; }

  // From now on a verdict may have bounds for depths, unless this says that they matter.
  void screen_depths(std::function<bool(const Evaluation&)> matter) {
    depths_matter_ = std::move(matter);
  }

  Caller& caller() { return caller_; }

  std::uint64_t cases_judged() const { return cases_judged_; }

  // While set, an abandoned call counts as a hang. That is a guess, good only for steering a
  // search.
  void presume_hangs(bool presume) { presume_hangs_ = presume; }

 private:
  void judge(Evaluation& evaluation) const;

  const Target* target_;
  Caller caller_;
  std::optional<Sides> sides_;
  Calls calls_;
  Verdict verdict_;
  std::function<bool(const Evaluation&)> depths_matter_;
  bool presume_hangs_ = false;
  std::uint64_t cases_judged_ = 0;
};

// Whether every call of the case gets an answer. An exception gets a second try.
bool is_answered(Judge& judge, const Case& input);

// Judges one case of any size, with a user's function in a process of its own.
void judge_alone(const Target& target, const Case& input, const Judge::Listener& listener);

}  // namespace seamfuzz::fuzz
