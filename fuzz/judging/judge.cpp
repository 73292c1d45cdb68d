#include "fuzz/judging/judge.hpp"

#include "fuzz/operations/operation.hpp"
#include "fuzz/process/stop.hpp"

namespace seamfuzz::fuzz {
namespace {

// A batch of about this many points stays in the processor's cache.
constexpr std::size_t batch_points = 512;

}  // namespace

void Judge::run(std::span<const Case> cases, const Listener& listener) {
  const Function& function = target_->function;
  while (!cases.empty()) {
    calls_.clear();
    for (const Case& input : cases) {
      function.operation->ask(function, input, calls_);
      calls_.end_case();
      if (calls_.points.size() >= batch_points) break;
    }
    caller_.run(calls_);
    const bool all_answered =
        std::ranges::count(calls_.answers, abi::answered, &abi::Answer::status) ==
        std::ssize(calls_.answers);
    std::size_t first = 0;
    for (const std::uint32_t end : calls_.case_ends) {
      Trial trial(*target_, cases.front(), calls_, first, end, caller_, verdict_);
      if (depths_matter_) trial.allow_bounds();
      if (all_answered) {
        function.operation->judge(trial);
      } else {
        judge(trial);
      }
      if (verdict_.has_bounds && depths_matter_(trial)) {
        trial = Trial(*target_, cases.front(), calls_, first, end, caller_, verdict_);
        judge(trial);
      }
      listener(trial);
      first = end;
      cases = cases.subspan(1);
    }
  }
}

void Judge::judge(Trial& trial) const {
  for (std::size_t i = 0; i < trial.size(); ++i) {
    const std::int32_t outcome = trial.answer(i).status;
    if (outcome == abi::answered) continue;
    if (outcome != abi::threw && stopped_at()) {
      // A scheduler that stops a job may signal its runners too.
      trial.skip();
    } else if (outcome == status::abandoned && !presume_hangs_) {
      trial.note("slow-call-abandoned");
      trial.skip();
    } else {
      const bool stalled = outcome == status::hung || outcome == status::abandoned;
      trial.fail({.kind = stalled ? Kind::hang : Kind::crash, .call = i});
    }
    return;
  }
  target_->function.operation->judge(trial);
}

void judge_alone(const Target& target, const Case& input, const Judge::Listener& listener) {
  Calls calls;
  target.function.operation->ask(target.function, input, calls);
  Exchange exchange(std::max(Exchange::default_capacity, calls.points.size()));
  Judge judge(target, exchange, Isolation::process);
  judge.caller().stretch_patience(
      std::max(1.0, static_cast<double>(input.points.size()) / max_generated_points));
  judge.run(input, listener);
}

}  // namespace seamfuzz::fuzz
