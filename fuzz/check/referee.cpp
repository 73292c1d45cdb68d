#include "fuzz/check/referee.hpp"

#include "fuzz/judging/judge.hpp"
#include "oracle/typed.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr std::size_t roundings_shown = 4;

std::vector<Check::Rounding> first_roundings(const PastedPoints& input) {
  std::vector<Check::Rounding> roundings;
  const auto consider = [&](const std::string& typed, double stored) {
    if (roundings.size() == roundings_shown ||
        std::ranges::count(roundings, typed, &Check::Rounding::typed) > 0) {
      return;
    }
    if (oracle::compare(typed, stored) != 0) roundings.push_back({typed, stored});
  };
  for (std::size_t i = 0; i < input.points.size(); ++i) {
    consider(input.numerals[i].x, input.points[i].x);
    consider(input.numerals[i].y, input.points[i].y);
  }
  return roundings;
}

KernelAnswer ask(const Target& target, const Case& input) {
  const Function& function = target.function;
  KernelAnswer result{function.name, function.conventions.text, function.domain.text,
                      target.conditions.epsilon, target.admits(input)};
  if (!result.in_domain) return result;
  judge_alone(target, input, [&](const Trial& trial) {
    const Verdict& verdict = trial.verdict();
    result.answer = trial.got(0);
    const auto has = [&](auto is_such) { return std::ranges::any_of(verdict.failures, is_such); };
    // A crash in another order leaves the given one unjudged.
    const bool crashed =
        has([](const Failure& failure) { return class_of(failure.kind) == Class::crash; });
    if (verdict.first_call_is_wrong || !(verdict.skipped || crashed)) {
      result.right = !verdict.first_call_is_wrong;
    }
    result.order_dependent =
        has([](const Failure& failure) { return failure.kind == Kind::permutation; }) ||
        (crashed && !verdict.first_call_is_wrong);
  });
  return result;
}

}  // namespace

Check referee(const Operation& operation, Type type, const PastedPoints& input,
              const std::vector<Target>& targets) {
  Check check;
  check.op = operation.name();
  check.type = type;
  check.remarks = input.remarks;
  check.exact = operation.exact(input.points, {});
  check.depth = operation.margin(input.points);
  check.roundings = first_roundings(input);
  check.as_typed =
      check.roundings.empty() ? check.exact : operation.as_typed(oracle::Typed(input.numerals));

  const Case question{input.points};
  for (const Target& target : targets) check.kernels.push_back(ask(target, question));
  for (const P p : input.points) check.points.push_back({p.x, p.y});
  return check;
}

}  // namespace seamfuzz::fuzz
