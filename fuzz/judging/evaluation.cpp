#include "fuzz/judging/evaluation.hpp"

#include <numeric>

#include "fuzz/judging/sides.hpp"
#include "oracle/depth.hpp"
#include "oracle/region.hpp"

namespace seamfuzz::fuzz {
namespace {

// Within ±16 a cross product is at most 1,024, which every type holds exactly.
bool is_small_and_whole(double x) { return std::abs(x) <= 16 && x == nearest_whole(x); }

}  // namespace

std::int32_t Evaluation::outcome() const {
  for (std::size_t i = 0; i < size(); ++i) {
    if (answer(i).status != abi::answered) return answer(i).status;
  }
  return abi::answered;
}

void Evaluation::fail(const Failure& failure) {
  verdict_->first_call_is_wrong |= failure.call == 0;
  const auto known = std::ranges::find(verdict_->failures, failure.kind, &Failure::kind);
  if (known == verdict_->failures.end()) {
    verdict_->failures.push_back(failure);
  } else if (failure.depth > known->depth) {
    *known = failure;
  }
}

double Evaluation::height(Point2d a, Point2d b, Point2d c) {
  verdict_->has_bounds = allows_bounds_;
  return allows_bounds_ ? oracle::above_height(a, b, c) : oracle::height(a, b, c);
}

std::optional<abi::Answer> Evaluation::follow_up(std::vector<Point2d> points) const {
  const Case question{std::move(points)};
  if (!target_->admits(question)) return std::nullopt;
  Calls calls;
  calls.add_case(question);
  caller_->run(calls);
  if (calls.answers[0].status != abi::answered) return std::nullopt;
  return calls.answers[0];
}

Reply Evaluation::got(std::size_t i) const {
  if (const auto message = calls_->messages.find(first_ + i); message != calls_->messages.end()) {
    return {message->second};
  }
  switch (answer(i).status) {
    case abi::answered: return target_->operation->read(*this, i);
    case abi::threw: return {"exception"};
    case status::crashed: return {describe_end(answer(i).code)};
    default: return {"no answer"};
  }
}

Call Evaluation::describe(std::size_t i) const {
  Call result{{indices(i).begin(), indices(i).end()},
              got(i),
              target_->operation->exact(points(i), conventions())};
  if (sides_ != nullptr) result.sides = sides_->answers(first_ + i);
  if (!function().signature->has_region()) return result;
  for (int number = 0; const RegionRing<double>& ring : oracle::rings_of(call(i))) {
    if (ring.is_hole) result.holes.push_back(number);
    ++number;
  }
  return result;
}

const std::vector<Indices>& Evaluation::parts_of(const Failure& failure) const {
  static const std::vector<Indices> none;
  return failure.call ? none : input_->parts;
}

bool Evaluation::is_logic(const Failure& failure) const {
  if (!std::ranges::all_of(points_of(failure).coordinates(), is_small_and_whole)) return false;
  const Operation& operation = *target_->operation;
  if (failure.call) return operation.is_axis_aligned(points(*failure.call));
  for (std::size_t i = 0; i < size(); ++i) {
    if (!operation.is_axis_aligned(points(i))) return false;
  }
  return true;
}

Example Evaluation::example(const Failure& failure) const {
  Example result{points_of(failure).rows(), parts_of(failure), {}, failure.depth,
                 is_logic(failure),         input_->place};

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
