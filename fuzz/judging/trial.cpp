#include "fuzz/judging/trial.hpp"

#include <numeric>

#include "fuzz/operations/operation.hpp"
#include "fuzz/process/caller.hpp"
#include "oracle/depth.hpp"

namespace seamfuzz::fuzz {
namespace {

// Within ±16 a cross product is at most 1,024, which every type holds exactly.
bool is_small_and_whole(P p) {
  return std::abs(p.x) <= 16 && std::abs(p.y) <= 16 && p.x == nearest_whole(p.x) &&
         p.y == nearest_whole(p.y);
}

}  // namespace

void Trial::fail(const Failure& failure) {
  verdict_->first_call_is_wrong |= failure.call == 0;
  const auto known = std::ranges::find(verdict_->failures, failure.kind, &Failure::kind);
  if (known == verdict_->failures.end()) {
    verdict_->failures.push_back(failure);
  } else if (failure.depth > known->depth) {
    *known = failure;
  }
}

double Trial::height(P a, P b, P c) {
  verdict_->has_bounds = allows_bounds_;
  return allows_bounds_ ? oracle::above_height(a, b, c) : oracle::height(a, b, c);
}

std::optional<abi::Answer> Trial::follow_up(std::vector<P> points) const {
  const Case question{std::move(points)};
  if (!target_->admits(question)) return std::nullopt;
  Calls calls;
  for (int i = 0; i < std::ssize(question.points); ++i) calls.push(question, i);
  calls.end_call();
  calls.end_case();
  caller_->run(calls);
  if (calls.answers[0].status != abi::answered) return std::nullopt;
  return calls.answers[0];
}

Reply Trial::got(std::size_t i) const {
  if (const auto message = calls_->messages.find(first_ + i); message != calls_->messages.end()) {
    return {message->second};
  }
  switch (answer(i).status) {
    case abi::answered: return function().operation->read(*this, i);
    case abi::threw: return {"exception"};
    case status::crashed: return {describe_end(answer(i).code)};
    default: return {"no answer"};
  }
}

Call Trial::describe(std::size_t i) const {
  return {{indices(i).begin(), indices(i).end()},
          got(i),
          function().operation->exact(call(i), conventions())};
}

const std::vector<Indices>& Trial::parts_of(const Failure& failure) const {
  static const std::vector<Indices> none;
  return failure.call ? none : input_->parts;
}

bool Trial::is_logic(const Failure& failure) const {
  if (!std::ranges::all_of(points_of(failure), is_small_and_whole)) return false;
  const Operation& operation = *function().operation;
  if (failure.call) return operation.is_axis_aligned(call(*failure.call));
  for (std::size_t i = 0; i < size(); ++i) {
    if (!operation.is_axis_aligned(call(i))) return false;
  }
  return true;
}

Example Trial::example(const Failure& failure) const {
  Example result{{}, parts_of(failure), {}, failure.depth, is_logic(failure), input_->place};
  for (const P p : points_of(failure)) result.points.push_back({p.x, p.y});
  if (failure.call) {
    result.calls = {describe(*failure.call)};
    std::iota(result.calls[0].points.begin(), result.calls[0].points.end(), 0);
  } else if (failure.pair) {
    for (const std::size_t i : *failure.pair) result.calls.push_back(describe(i));
  } else {
    for (std::size_t i = 0; i < size(); ++i) result.calls.push_back(describe(i));
  }
  return result;
}

}  // namespace seamfuzz::fuzz
