#include "fuzz/diagnosis/experiments.hpp"

#include <algorithm>

#include "fuzz/process/clock.hpp"
#include "values/positions.hpp"

namespace seamfuzz::fuzz {

Experiments::Experiments(const Target& subject, Judge& judge, std::uint64_t allowance,
                         std::optional<double> deadline)
    : target(subject),
      unlimited(subject.function, *subject.operation, {full_range(subject.function.name.type)}),
      judge_(judge),
      allowance_(allowance),
      deadline_(deadline),
      wear_limit_(judge.caller().wear() + 200) {
  if (deadline_) deadline_ = std::max(*deadline_, now());
}

void Experiments::spend(std::uint64_t effort) {
  effort_ += effort;
  // The likeliest suspects get their turn even a little late.
  const bool is_owed = effort_ <= 150;
  if (effort_ > allowance_ || judge_.caller().wear() > wear_limit_ || (!is_owed && stopped_at()) ||
      (deadline_ && now() > *deadline_ + (is_owed ? 0.5 : 0)))
    throw OutOfBudget();
}

bool Experiments::judge(const Case& input, const Judge::Listener& listener) {
  const bool is_in_range = target.admits(input);
  if (!is_in_range && !unlimited.admits(input)) return false;
  // A runner is a process of its own already.
  if (is_in_range || target.function.entry == nullptr || !target.function.source) {
    judge_.set_target(is_in_range ? target : unlimited);
    judge_.run(input, listener);
    judge_.set_target(target);
    return true;
  }
  if (!outer_judge_) {
    outer_judge_.emplace(unlimited, outer_batch_.emplace(), Isolation::process);
    outer_judge_->caller().set_patient(false);
  }
  if (outer_judge_->caller().is_worn_out()) return false;
  outer_judge_->run(input, listener);
  return true;
}

Trial Experiments::run(Case input, Symptom symptom) {
  spend(1);
  unlimited.snap(input);
  Trial trial{std::move(input)};
  judge(trial.input, [&](const Evaluation& evaluation) {
    const Verdict& verdict = evaluation.verdict();
    const Failure* deepest = nullptr;
    bool has_answers = !verdict.skipped;
    for (const Failure& failure : verdict.failures) {
      if (symptom.matches(failure) && (deepest == nullptr || failure.depth > deepest->depth))
        deepest = &failure;
      has_answers &= class_of(failure.kind) != Class::crash;
    }
    trial.fails = deepest != nullptr;
    trial.passes = !trial.fails && has_answers;
    if (!trial.fails) return;
    trial.clearance = clearance_of(evaluation, *deepest);
    if (verdict.first_call_is_wrong && !target.function.signature->builds_collider())
      trial.wrong_word = evaluation.got(0).word;
  });
  return trial;
}

Case scaled_by(Case input, double factor) {
  for (double& x : input.points.coordinates()) x *= factor;
  return input;
}

Case moved_to_origin(const Target& target, Case input) {
  move_origin(*target.function.signature, input.points, PointSpan(input.points).in_space(0));
  return input;
}

Case shaken(const Target& target, const Case& input, Random& random, double step) {
  Case result = input;
  for (std::size_t i = 0; double& x : result.points.coordinates()) {
    if (!target.function.signature->is_direction(i++ / input.points.dimension()))
      x += step * random.signed_unit();
  }
  target.keep_welded(input, result);
  return result;
}

}  // namespace seamfuzz::fuzz
