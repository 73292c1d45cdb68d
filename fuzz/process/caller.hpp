// Makes a function's calls: in this process, in one of their own, or in its runner.
#pragma once

#include <memory>

#include "fuzz/process/runner.hpp"
#include "fuzz/process/shared_batch.hpp"

namespace seamfuzz::fuzz {

enum class Isolation {
  none,     // fastest, and libFuzzer sees the coverage; a crash or hang takes the process with it
  process,  // a crash or hang is an answer like any other
};

class Caller {
 public:
  Caller(const Function& function, SharedBatch& batch, Isolation isolation)
      : function_(&function), batch_(&batch), isolation_(isolation) {}

  // Makes the isolated process or the runner now. The former has the function's state as it is at
  // this moment.
  void start();

  // Fills in calls.answers.
  void run(Calls& calls);

  // A hang takes seconds to be sure of. After the first, slow calls are abandoned within
  // milliseconds instead, and accuse no one. This restores or withdraws the full patience.
  void set_patient(bool patient) { patient_ = patient; }

  // Its runner is then a process in which nothing else has been asked.
  void refuse_borrowed_runners() { borrows_ = false; }

  // Allows a call that many times as long, for input far larger than a campaign's.
  void stretch_patience(double factor) { stretch_ = factor; }

  // Whether so many calls have crashed or stalled that going on would cost more than it shows.
  bool is_worn_out() const { return wear_ >= 2000; }
  int wear() const { return wear_; }
  // For one whose calls are all made to the other too.
  void share_wear(const Caller& other) { wear_ = std::max(wear_, other.wear_); }
  bool has_lost_a_runner() const { return function_->entry == nullptr && wear_ > 0; }

 private:
  // A call that is late may have been setting something up, so it is made again, with no grace.
  enum class Attempt { first, repeat };
  Patience patience(Attempt attempt) const;

  void run_remote(Calls& calls);
  std::optional<Runner::Loss> ask_runner(Calls& calls, std::size_t first, std::size_t end,
                                         Attempt attempt);
  // False if none of them is lost.
  bool ask_runner_singly(Calls& calls);
  void file_loss(Calls& calls, const Runner::Loss& loss);
  // The answer for a call that was stopped.
  abi::Answer stalled();

  void run_isolated(const Calls& calls);
  // Empty if the child finishes the batch; otherwise what became of the call that it was making.
  std::optional<abi::Answer> await_child(Watchdog& watchdog, Attempt attempt);

  const Function* function_;
  SharedBatch* batch_;
  Isolation isolation_;
  std::unique_ptr<Child> child_;
  std::shared_ptr<Runner> runner_;
  bool borrows_ = true;
  bool patient_ = true;
  bool is_cold_ = true;       // the process has not yet answered a batch
  bool asks_singly_ = false;  // a whole batch takes the runner too long
  double stretch_ = 1;
  std::size_t largest_call_ = 0;
  int wear_ = 0;
};

}  // namespace seamfuzz::fuzz
