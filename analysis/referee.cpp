#include "analysis/referee.hpp"

#include "fuzz/judging/judge.hpp"
#include "fuzz/operations/operations.hpp"
#include "oracle/typed.hpp"

namespace seamfuzz::analysis {
namespace {

constexpr std::size_t roundings_shown = 4;

std::vector<Check::Rounding> first_roundings(const input::PastedPoints& input) {
  std::vector<Check::Rounding> roundings;
  for (std::size_t i = 0; i < input.numerals.size() && roundings.size() < roundings_shown; ++i) {
    const std::string& typed = input.numerals[i];
    const double stored = input.points.coordinates()[i];
    if (std::ranges::count(roundings, typed, &Check::Rounding::typed) == 0 &&
        oracle::compare(typed, stored) != 0)
      roundings.push_back({typed, stored});
  }
  return roundings;
}

KernelAnswer ask(const fuzz::Target& target, const fuzz::Case& input) {
  const fuzz::Function& function = target.function;
  KernelAnswer result{function.name, function.conventions.text, function.domain.text,
                      target.conditions.epsilon, target.admits(input)};
  if (!result.in_domain) return result;
  fuzz::judge_alone(target, input, [&](const fuzz::Evaluation& evaluation) {
    const fuzz::Verdict& verdict = evaluation.verdict();
    result.answer = evaluation.got(0);
    const auto has = [&](auto is_such) { return std::ranges::any_of(verdict.failures, is_such); };
    // A crash in another order leaves the given one unjudged.
    const bool crashed =
        has([](const fuzz::Failure& failure) { return class_of(failure.kind) == Class::crash; });
    if (verdict.first_call_is_wrong || !(verdict.skipped || crashed)) {
      result.right = !verdict.first_call_is_wrong;
    }
    result.order_dependent =
        has([](const fuzz::Failure& failure) { return failure.kind == Kind::permutation; }) ||
        (crashed && !verdict.first_call_is_wrong);
  });
  return result;
}

}  // namespace

Check referee(const Signature& signature, Type type, const input::PastedPoints& input,
              const std::vector<fuzz::Target>& targets) {
  const fuzz::Operation& operation = fuzz::operation_for(signature);
  Check check;
  check.op = signature.name;
  check.type = type;
  check.remarks = input.remarks;
  if (std::string caveat = operation.caveat(input.points); !caveat.empty())
    check.remarks.push_back(std::move(caveat));
  check.exact = operation.exact(input.points, {});
  check.depth = operation.margin(input.points);
  check.roundings = first_roundings(input);
  check.as_typed = check.roundings.empty()
                       ? check.exact
                       : operation.as_typed(oracle::Typed(input.numerals, signature.dimension));

  const fuzz::Case question{input.points};
  for (const fuzz::Target& target : targets) check.kernels.push_back(ask(target, question));
  check.points = PointSpan(input.points).rows();
  return check;
}

}  // namespace seamfuzz::analysis
