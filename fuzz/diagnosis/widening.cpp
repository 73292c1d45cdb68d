#include "fuzz/diagnosis/widening.hpp"

#include <algorithm>

#include "fuzz/cases/order.hpp"
#include "fuzz/diagnosis/relatives.hpp"

namespace seamfuzz::fuzz {
namespace {

double room_in(const Target& target, const Case& input) {
  const Clearance clearance =
      clearance_of(target.function, input.points, target.operation->margin(input.points));
  return std::min(clearance.depth, 4 * clearance.distance);
}

}  // namespace

std::optional<Case> pushed_clear(Experiments& experiments, const Case& input, double step) {
  const Target& target = experiments.unlimited;
  const double before = room_in(target, input);
  double most = 1.02 * before;
  std::optional<Case> best;
  const std::size_t dimension = input.points.dimension();
  const std::size_t moves = 2 * dimension * std::min(input.points.size(), few_points);
  // A move that gains half of its step is as good as any.
  for (std::size_t move = 0; move < moves && !(most > before + step / 2); ++move) {
    if (move % 4 == 3) experiments.spend(1);
    const std::size_t axis = move / 2 % dimension;
    const double from = input.points.at(move / 2 / dimension, axis);
    Case moved = input;
    for (std::size_t i = 0; i < input.points.size(); ++i) {
      if (input.points.at(i, axis) == from)
        moved.points.at(i, axis) += move % 2 == 0 ? step : -step;
    }
    target.snap(moved);
    if (!target.admits(moved)) continue;
    if (const double room = room_in(target, moved);
        room > most && have_one_answer(target, input, moved)) {
      most = room;
      best = std::move(moved);
    }
  }
  return best;
}

Widened widen(Experiments& experiments, Trial start, Symptom symptom) {
  Widened result{std::move(start)};
  if (!symptom.is_wrong_answer() && symptom.kind != Kind::non_finite) return result;
  const Clearance& clearance = result.failing.clearance;
  for (const double gain : {255.0, 15.0, 3.0, 0.75}) {
    for (int pushes = 0; pushes < 6 && !clearance.is_wide(); ++pushes) {
      const double step = std::min(gain * clearance.distance, clearance.extent / 8);
      // A smaller gain has yet to come.
      if (gain > 3 && step == clearance.extent / 8) break;
      const std::optional<Case> pushed = pushed_clear(experiments, result.failing.input, step);
      if (!pushed) break;
      Trial trial = experiments.run(*pushed, symptom);
      if (trial.passes) result.beyond = *pushed;
      if (!trial.fails || trial.clearance.width() <= 1) break;
      result = {std::move(trial)};
    }
  }
  return result;
}

Trial with_short_numbers(Experiments& experiments, const Trial& trial, Symptom symptom) {
  for (const int digits : {2, 4}) {
    Case input = trial.input;
    for (double& x : input.points.coordinates()) x = with_digits(x, digits);
    if (Trial shorter = experiments.run(input, symptom);
        shorter.clearance.is_wide() && shorter.clearance.width() > 1)
      return shorter;
  }
  return trial;
}

}  // namespace seamfuzz::fuzz
