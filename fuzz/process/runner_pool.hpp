// Runners that live on from one lane to the next. The campaign's process owns them, and the worker
// of a lane borrows some.
#pragma once

#include <map>
#include <memory>

#include "fuzz/process/runner.hpp"

namespace seamfuzz::fuzz {

using RunnerLoan = std::map<Command, std::shared_ptr<Runner>>;

class RunnerPool {
 public:
  // Adds an idle runner for the function, or a new one. Nothing for a function without a runner.
  void lend(const Function& function, RunnerLoan& loan);
  // Requires that the borrower has ended.
  void take_back(const RunnerLoan& loan);

 private:
  std::multimap<Command, std::shared_ptr<Runner>> idle_;
};

// What this process has borrowed. Its callers use these before they start any of their own.
RunnerLoan& borrowed_runners();

}  // namespace seamfuzz::fuzz
