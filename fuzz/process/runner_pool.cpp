#include "fuzz/process/runner_pool.hpp"

namespace seamfuzz::fuzz {

void RunnerPool::lend(const Function& function, RunnerLoan& loan) {
  if (function.entry != nullptr || loan.contains(function.command)) return;
  const auto idle = idle_.extract(function.command);
  loan[function.command] = idle ? idle.mapped() : std::make_shared<Runner>(function.command);
}

void RunnerPool::take_back(const RunnerLoan& loan) {
  for (const auto& [command, runner] : loan) {
    if (runner->is_idle()) idle_.emplace(command, runner);
  }
}

RunnerLoan& borrowed_runners() {
  static RunnerLoan loan;
  return loan;
}

}  // namespace seamfuzz::fuzz
