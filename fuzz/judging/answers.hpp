// What the judges of discrete answers have in common.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "fuzz/judging/trial.hpp"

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

// Judges a single test whose calls put one question in several orders.
//   answer_of(i)  call i's answer, restated for the given order
//   fault_of(i)   empty if that answer is right, else its failure
// Answers that differ are a `permutation` only when one of them is wrong: a convention may leave
// the function free on a tie.
template <class AnswerOf, class FaultOf>
void judge_orders(Trial& trial, AnswerOf answer_of, FaultOf fault_of) {
  const auto first = answer_of(0);
  auto previous = first;
  std::optional<std::size_t> differing;
  std::optional<double> depth;
  for (std::size_t i = 0; i < trial.size(); ++i) {
    const auto got = answer_of(i);
    if (i > 0 && (got == first || got == previous)) continue;
    previous = got;
    if (i > 0 && !differing) differing = i;
    if (std::optional<Failure> failure = fault_of(i)) {
      failure->call = i;
      trial.fail(*failure);
      depth = std::max(depth.value_or(0), failure->depth);
    }
  }
  if (differing && depth) {
    trial.fail({.kind = Kind::permutation, .depth = *depth, .pair = {{0, *differing}}});
  }
}

// Judges each call of a scene as a test by itself. fault_of(i) is empty if call i is right.
// Gives the depth of the deepest wrong answer, if there is one.
template <class FaultOf>
std::optional<double> judge_each_call(Trial& trial, FaultOf fault_of) {
  std::optional<double> depth;
  for (std::size_t i = 0; i < trial.size(); ++i) {
    if (std::optional<Failure> failure = fault_of(i)) {
      failure->call = i;
      trial.fail(*failure);
      depth = std::max(depth.value_or(0), failure->depth);
    }
  }
  return depth;
}

// Files each answer whose value is NaN or infinite. True if there was one.
inline bool fail_non_finite(Trial& trial) {
  const auto fault_of = [&](std::size_t i) {
    return std::isfinite(trial.answer(i).value) ? std::nullopt
                                                : std::optional(Failure{Kind::non_finite});
  };
  return judge_each_call(trial, fault_of).has_value();
}

// The word for an answer's code. A kernel may return any number cast to its enum.
inline Reply word_for(std::span<const std::string_view> words, int code) {
  const bool known = code >= 0 && code < std::ssize(words);
  return {known ? std::string(words[static_cast<std::size_t>(code)])
                : "invalid " + std::to_string(code)};
}

// The answer whose code is the word's place among those that the function may give.
inline std::optional<abi::Answer> parse_word(const Function& function,
                                             std::span<const std::string_view> words,
                                             std::string_view word) {
  static constexpr std::array<std::string_view, 2> bools{"false", "true"};
  if (function.yes_or_no) words = bools;
  const auto found = std::ranges::find(words, word);
  if (found == words.end()) return std::nullopt;
  return abi::Answer{abi::answered, static_cast<std::int32_t>(found - words.begin()), 0};
}

// The spacing of the function's type at the largest coordinate of the points, times 64: how far a
// computed position may be off before it is `inaccurate`.
inline double allowed_error(const Trial& trial, Ring points) {
  double largest = 0;
  for (const P p : points) largest = std::max({largest, std::abs(p.x), std::abs(p.y)});
  return 64 * ulp(trial.function().name.type, largest);
}

// Horizontal, vertical, or of zero length.
constexpr bool is_axis_parallel(P a, P b) { return a.x == b.x || a.y == b.y; }

// How many of the ring's edges are neither.
inline std::size_t count_slanted(Ring ring) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    count += is_axis_parallel(ring[i], ring.after(i)) ? 0 : 1;
  }
  return count;
}

}  // namespace seamfuzz::fuzz
