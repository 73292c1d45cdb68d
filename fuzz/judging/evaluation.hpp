// One case with the function's answers to it, and the verdict that an operation reaches.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "fuzz/functions/calls.hpp"
#include "fuzz/functions/target.hpp"

namespace seamfuzz::fuzz {

class Caller;
class Sides;

struct Failure {
  Kind kind;
  double depth = 0;
  // The call whose answer is wrong by itself. Its points alone are then the failing case.
  std::optional<std::size_t> call{};
  // For a failure of the whole case, the two calls that show it. Otherwise all of them do.
  std::optional<std::array<std::size_t, 2>> pair{};
};

struct Verdict {
  std::vector<Failure> failures;  // the deepest of each kind
  std::vector<std::string_view> notes;
  bool skipped = false;
  bool first_call_is_wrong = false;
  bool has_bounds = false;     // some depths are only upper bounds
  std::optional<double> loss;  // see Run::greatest_loss
};

class Evaluation {
 public:
  // The case's calls are those from `first` up to `end`. Clears the verdict and writes to it.
  Evaluation(const Target& target, const Case& input, const Calls& calls, std::size_t first,
             std::size_t end, Caller& caller, Verdict& verdict)
      : target_(&target),
        input_(&input),
        calls_(&calls),
        first_(first),
        end_(end),
        caller_(&caller),
        verdict_(&verdict) {
    verdict.failures.clear();
    verdict.notes.clear();
    verdict.skipped = false;
    verdict.first_call_is_wrong = false;
    verdict.has_bounds = false;
    verdict.loss.reset();
  }

  const Target& target() const { return *target_; }
  const Function& function() const { return target_->function; }
  const Conventions& conventions() const { return target_->function.conventions; }
  const Case& input() const { return *input_; }
  const Verdict& verdict() const { return *verdict_; }

  std::size_t size() const { return end_ - first_; }
  PointSpan points(std::size_t i) const { return calls_->points_of(first_ + i); }
  Points2d call(std::size_t i) const { return points(i).xy(); }
  std::span<const int> indices(std::size_t i) const { return calls_->indices_of(first_ + i); }
  const abi::Answer& answer(std::size_t i) const { return calls_->answers[first_ + i]; }
  PointSpan output(std::size_t i) const { return calls_->outputs[first_ + i]; }
  const Parts& parts(std::size_t i) const { return calls_->parts[first_ + i]; }

  // The status of the first call that has no answer, or else abi::answered.
  std::int32_t outcome() const;

  void fail(const Failure& failure);
  // Lets height() give an upper bound. Most failures are only counted, and an exact depth costs
  // more than all the rest of a case.
  void allow_bounds() { allows_bounds_ = true; }
  double height(Point2d a, Point2d b, Point2d c);

  // In a diff, examples show each side's answer.
  void set_sides(Sides& sides) { sides_ = &sides; }

  void skip() { verdict_->skipped = true; }
  // Counts an event that is no failure. The name must be a literal.
  void note(std::string_view name) { verdict_->notes.push_back(name); }
  void measure_loss(double share) {
    if (std::isfinite(share)) verdict_->loss = std::max(verdict_->loss.value_or(0), share);
  }

  // Asks one more question, to find where a fault lies. Empty if the target does not admit the
  // points as a single test, or gives no answer.
  std::optional<abi::Answer> follow_up(std::vector<Point2d> points) const;

  // What call i answered, and the true answer, for people to read.
  Reply got(std::size_t i) const;
  Call describe(std::size_t i) const;

  // The points of the case that a failure is filed under, and its scene.
  PointSpan points_of(const Failure& failure) const {
    return failure.call ? points(*failure.call) : input_->points;
  }
  Scene scene_of(const Failure& failure) const {
    return failure.call ? Scene::none : input_->scene;
  }
  const std::vector<Indices>& parts_of(const Failure& failure) const;

  // Whether the failing case is axis-aligned and of small whole numbers.
  bool is_logic(const Failure& failure) const;

  Example example(const Failure& failure) const;

 private:
  const Target* target_;
  const Case* input_;
  const Calls* calls_;
  std::size_t first_;
  std::size_t end_;
  Caller* caller_;
  Verdict* verdict_;
  Sides* sides_ = nullptr;
  bool allows_bounds_ = false;
};

}  // namespace seamfuzz::fuzz
