// Puts the same calls to each side of a diff, and compares their answers.
#pragma once

#include <deque>

#include "fuzz/judging/evaluation.hpp"
#include "fuzz/process/caller.hpp"

namespace seamfuzz::fuzz {

class Sides {
 public:
  // `first` makes the first side's calls.
  Sides(const Target& target, Caller& first);

  // Asks the other sides. The calls must last until the next run.
  void run(const Calls& answered_by_first);

  // Judges the case whose calls start at `first`. It has at most one failure.
  void compare(Evaluation& evaluation, std::size_t first);

  // Each side's answer to that call, with the oracle's verdict.
  std::vector<SideAnswer> answers(std::size_t call);

 private:
  struct Other {
    explicit Other(const Function& function) : caller(function, batch, Isolation::process) {}

    SharedBatch batch;
    Caller caller;
    Calls calls;
  };

  const Calls& calls_of(std::size_t side) const {
    return side == 0 ? *first_calls_ : others_[side - 1].calls;
  }
  Caller& caller_of(std::size_t side) { return side == 0 ? first_ : others_[side - 1].caller; }
  Reply reply_of(std::size_t side, std::size_t call);
  std::optional<Kind> difference(std::size_t side, std::size_t call);
  bool gives_another_form(std::size_t side, std::size_t call) const;
  std::optional<bool> is_right(std::size_t side, std::size_t call);

  const Target& target_;
  Caller& first_;
  const Calls* first_calls_ = nullptr;
  std::deque<Other> others_;
};

}  // namespace seamfuzz::fuzz
