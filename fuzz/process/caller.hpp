// Makes a function's calls: in this process, in one of their own, or in its runner.
#pragma once

#include <memory>

#include "fuzz/process/exchange.hpp"
#include "fuzz/process/runner.hpp"

namespace seamfuzz::fuzz {

enum class Isolation {
  none,     // fastest, and libFuzzer sees the coverage; a crash or hang takes the process with it
  process,  // a crash or hang is an answer like any other
};

class Caller {
 public:
  Caller(const Function& function, Exchange& exchange, Isolation isolation)
      : function_(&function), exchange_(&exchange), isolation_(isolation) {}

  // Fills in calls.answers.
  void run(Calls& calls);

  // A hang takes a second to be sure of. After the first, slow calls are abandoned within
  // milliseconds instead, and accuse no one. This restores or withdraws the full patience.
  void set_patient(bool patient) { patient_ = patient; }

  // Allows a call that many times as long, for input far larger than a campaign's.
  void stretch_patience(double factor) { stretch_ = factor; }

  // Whether so many calls have crashed or stalled that going on would cost more than it shows.
  bool is_worn_out() const { return wear_ >= 2000; }
  bool has_lost_a_runner() const { return function_->entry == nullptr && wear_ > 0; }

 private:
  void run_remote(Calls& calls);
  std::optional<Runner::Loss> ask_runner(Calls& calls, std::size_t first, std::size_t end);
  // The answer for a call that was stopped.
  abi::Answer stalled();

  void run_isolated(const Calls& calls);
  // Empty if the child finishes the batch; otherwise what became of the call that it was making.
  std::optional<abi::Answer> await_child();

  const Function* function_;
  Exchange* exchange_;
  Isolation isolation_;
  std::unique_ptr<Child> child_;
  std::unique_ptr<Runner> runner_;
  bool patient_ = true;
  double stretch_ = 1;
  int wear_ = 0;
};

}  // namespace seamfuzz::fuzz
