#include "fuzz/judging/judge.hpp"

#include "fuzz/process/clock.hpp"

namespace seamfuzz::fuzz {
namespace {

// A batch of about this many points stays in the processor's cache.
constexpr std::size_t batch_points = 512;
// For a runner, the time goes to switching between processes instead.
constexpr std::size_t runner_batch_points = 2048;

}  // namespace

Judge::Judge(const Target& target, SharedBatch& batch, Isolation isolation)
    : target_(&target),
      caller_(target.diff ? target.sides[0].function : target.function, batch, isolation) {
  if (target.diff) sides_.emplace(target, caller_);
}

void Judge::run(std::span<const Case> cases, const Listener& listener) {
  const Function& function = target_->function;
  cases_judged_ += cases.size();
  while (!cases.empty()) {
    calls_.clear();
    for (const Case& input : cases) {
      target_->operation->ask(function, input, calls_);
      calls_.end_case();
      if (calls_.indices.size() >= (function.entry == nullptr ? runner_batch_points : batch_points))
        break;
    }
    caller_.run(calls_);
    if (sides_) sides_->run(calls_);
    const bool all_answered =
        std::ranges::count(calls_.answers, abi::answered, &abi::Answer::status) ==
        std::ssize(calls_.answers);
    std::size_t first = 0;
    for (const std::uint32_t end : calls_.case_ends) {
      Evaluation evaluation(*target_, cases.front(), calls_, first, end, caller_, verdict_);
      if (depths_matter_) evaluation.allow_bounds();
      if (sides_) {
        evaluation.set_sides(*sides_);
        sides_->compare(evaluation, first);
      } else if (all_answered) {
        target_->operation->judge(evaluation);
      } else {
        judge(evaluation);
      }
      if (verdict_.has_bounds && depths_matter_(evaluation)) {
        evaluation = Evaluation(*target_, cases.front(), calls_, first, end, caller_, verdict_);
        judge(evaluation);
      }
      listener(evaluation);
      first = end;
      cases = cases.subspan(1);
    }
  }
}

void Judge::reconsider(const Case& input, const Listener& listener) {
  Evaluation evaluation(*target_, input, calls_, 0, calls_.size(), caller_, verdict_);
  judge(evaluation);
  listener(evaluation);
}

void Judge::note_loss(const Case& call, abi::Answer outcome) {
  calls_.clear();
  calls_.add_case(call);
  calls_.answers = {outcome};
  reconsider(call, [](const Evaluation&) {});
}

void Judge::judge(Evaluation& evaluation) const {
  for (std::size_t i = 0; i < evaluation.size(); ++i) {
    const std::int32_t outcome = evaluation.answer(i).status;
    if (outcome == abi::answered) continue;
    if (outcome != abi::threw && stopped_at()) {
      // A scheduler that stops a job may signal its runners too.
      evaluation.skip();
    } else if (outcome == status::abandoned && !presume_hangs_) {
      evaluation.note("slow-call-abandoned");
      evaluation.skip();
    } else {
      const bool stalled = outcome == status::hung || outcome == status::abandoned;
      const Failure failure{.kind = stalled ? Kind::hang : Kind::crash, .call = i};
      evaluation.fail(failure);
      if (outcome != status::abandoned && !target_->losses.contains(failure.kind))
        target_->losses[failure.kind] = evaluation.example(failure);
    }
    return;
  }
  target_->operation->judge(evaluation);
}

bool is_answered(Judge& judge, const Case& input) {
  std::int32_t outcome = abi::threw;
  for (int tries = 0; tries < 2 && outcome == abi::threw; ++tries) {
    judge.run(input, [&](const Evaluation& evaluation) { outcome = evaluation.outcome(); });
  }
  return outcome == abi::answered;
}

void judge_alone(const Target& target, const Case& input, const Judge::Listener& listener) {
  Calls calls;
  target.operation->ask(target.function, input, calls);
  SharedBatch batch(std::max(SharedBatch::default_capacity, calls.indices.size()));
  Judge judge(target, batch, target.function.is_built_in ? Isolation::none : Isolation::process);
  if (!target.function.signature->builds_collider() || input.points.size() > max_collider_points)
    judge.caller().stretch_patience(
        std::max(1.0, static_cast<double>(input.points.size()) / max_generated_points));
  judge.run(input, listener);
}

}  // namespace seamfuzz::fuzz
