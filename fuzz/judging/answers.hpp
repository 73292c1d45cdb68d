// What the judges of discrete answers have in common.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "fuzz/judging/evaluation.hpp"

namespace seamfuzz::fuzz {

// How a discrete answer is wrong, from whether it and the truth say "on the line".
constexpr Kind kind_of_mismatch(bool exact_on_line, bool got_on_line) {
  if (exact_on_line) return Kind::missed_collinear;
  return got_on_line ? Kind::false_collinear : Kind::wrong_answer;
}

// The fault in a yes or no, if any. On the boundary the function's convention decides.
constexpr std::optional<Kind> yes_or_no_fault(bool got, bool exact, bool on_boundary,
                                              Boundary rule) {
  if (!on_boundary) return got == exact ? std::nullopt : std::optional(Kind::wrong_answer);
  if (rule == Boundary::half_open || got == (rule == Boundary::closed)) return std::nullopt;
  return Kind::missed_collinear;
}

// The fault, if any, in an answer about where a point is. `got` is 0 or 1 if the function says only
// yes or no, and otherwise a Location.
inline std::optional<Kind> location_kind(const Function& function, Location exact, int got) {
  const bool on_boundary = exact == Location::boundary;
  if (function.yes_or_no)
    return yes_or_no_fault(got != 0, exact == Location::inside, on_boundary,
                           function.conventions.boundary);
  if (got == static_cast<int>(exact)) return std::nullopt;
  return kind_of_mismatch(on_boundary, got == static_cast<int>(Location::boundary));
}

// Judges each call of a scene as a test by itself. fault_of(i) is empty if call i is right.
// Gives the depth of the deepest wrong answer, if there is one.
template <class FaultOf>
std::optional<double> judge_each_call(Evaluation& evaluation, FaultOf fault_of) {
  std::optional<double> depth;
  for (std::size_t i = 0; i < evaluation.size(); ++i) {
    if (std::optional<Failure> failure = fault_of(i)) {
      failure->call = i;
      evaluation.fail(*failure);
      depth = std::max(depth.value_or(0), failure->depth);
    }
  }
  return depth;
}

// Judges a single test whose calls put one question in several orders.
//   answer_of(i)  call i's answer, restated for the given order
//   fault_of(i)   empty if that answer is right, else its failure
// Answers that differ are a `permutation` only when one of them is wrong: a convention may leave
// the function free on a tie.
template <class AnswerOf, class FaultOf>
void judge_orders(Evaluation& evaluation, AnswerOf answer_of, FaultOf fault_of) {
  const auto first = answer_of(0);
  auto previous = first;
  std::optional<std::size_t> differing;
  const std::optional<double> depth =
      judge_each_call(evaluation, [&](std::size_t i) -> std::optional<Failure> {
        const auto got = answer_of(i);
        if (i > 0 && (got == first || got == previous)) return std::nullopt;
        previous = got;
        if (i > 0 && !differing) differing = i;
        return fault_of(i);
      });
  if (differing && depth) {
    evaluation.fail({.kind = Kind::permutation, .depth = *depth, .pair = {{0, *differing}}});
  }
}

// Files each answer whose value is NaN, or infinite where more than its sign counts. True if there
// was one.
inline bool fail_non_finite(Evaluation& evaluation) {
  const auto fault_of = [&](std::size_t i) {
    const double value = evaluation.answer(i).value;
    const bool is_fine =
        std::isfinite(value) ||
        (!std::isnan(value) && evaluation.function().signature->returns == Returns::sign);
    return is_fine ? std::nullopt : std::optional(Failure{Kind::non_finite});
  };
  return judge_each_call(evaluation, fault_of).has_value();
}

// The word for an answer's code. A kernel may return any number cast to its enum.
inline Reply word_for(std::span<const std::string_view> words, int code) {
  const bool known = code >= 0 && code < std::ssize(words);
  return {known ? std::string(words[static_cast<std::size_t>(code)])
                : "invalid " + std::to_string(code)};
}

// What a shot's function has said.
inline Reply read_hit(const Evaluation& evaluation, std::size_t i) {
  const abi::Answer& answer = evaluation.answer(i);
  if (answer.code == abi::no_hit) return {};
  if (answer.code == abi::hit_at_t) return {.value = answer.value + 0.0};
  Reply reply = word_for(evaluation.function().signature->yes_no_words, 1);
  if (answer.code == abi::hit_at_point) reply.point = evaluation.output(i).rows().front();
  return reply;
}

// The spacing of the function's type at the largest coordinate of the points, times 64: how far a
// computed position may be off before it is `inaccurate`.
inline double allowed_error(const Evaluation& evaluation, PointSpan points) {
  return 64 * ulp(evaluation.function().name.type, points.reach());
}

inline bool is_finite(Point2d p) { return std::isfinite(p.x) && std::isfinite(p.y); }

// Horizontal, vertical, or of zero length.
constexpr bool is_axis_parallel(Point2d a, Point2d b) { return a.x == b.x || a.y == b.y; }

constexpr bool is_along_an_axis(Point3d step) {
  return static_cast<int>(step.x != 0) + static_cast<int>(step.y != 0) +
             static_cast<int>(step.z != 0) <=
         1;
}

// Whether its corners share a coordinate.
inline bool is_level(const Triangle3d& face) {
  return std::ranges::any_of(
      axes3d, [&](auto k) { return face[0].*k == face[1].*k && face[0].*k == face[2].*k; });
}

// How many of the ring's edges are neither horizontal nor vertical.
inline std::size_t count_slanted(Points2d ring) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    count += is_axis_parallel(ring[i], ring.after(i)) ? 0 : 1;
  }
  return count;
}

}  // namespace seamfuzz::fuzz
