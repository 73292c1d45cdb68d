#include "fuzz/diagnosis/bands.hpp"

#include "fuzz/diagnosis/thresholds.hpp"

namespace seamfuzz::fuzz {
namespace {

// Noise comes and goes with a move too, so the failure must be out of its reach. Moves come in
// opposite pairs, since one of a pair stays inside any region that has only one side.
bool is_cured_by_any_move(Experiments& experiments, Random& random, const Case& input, double step,
                          Symptom symptom) {
  for (int pair = 0; pair < 12; ++pair) {
    const Case ahead = shaken(experiments.target, input, random, step);
    if (!experiments.run(ahead, symptom).passes ||
        !experiments.run(between(input, ahead, -1), symptom).passes)
      return false;
  }
  return true;
}

// With one coordinate moved, few comparisons change but the one that is to blame.
std::optional<Threshold> edge_of_band(Experiments& experiments, const Case& input, double step,
                                      Symptom symptom) {
  for (std::size_t i = 0; i < input.points.coordinates().size(); ++i) {
    Case aside = input;
    aside.points.coordinates()[i] += step;
    if (!experiments.run(aside, symptom).passes) continue;
    const Flip flip = flip_between(experiments, input, aside, symptom);
    return Threshold{PointSpan(flip.fails.points).rows(), PointSpan(flip.passes.points).rows()};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Explanation> explain_by_band(Experiments& experiments, Random& random,
                                           const Trial& trial, Symptom symptom) {
  const Function& function = experiments.target.function;
  const Clearance& clearance = trial.clearance;
  const Case& input = trial.input;
  const bool is_plain = clearance.is_wide() && !clearance.is_far();
  const bool is_beyond_noise = symptom.is_wrong_answer() && is_float(function.name.type) &&
                               clearance.width() > 4 * clearance.cancelling_width(function);
  const double step = is_plain ? clearance.extent / 128
                               : std::max(clearance.distance / 1024, 2 * clearance.rounding);
  // At the limit of a type, a move can only go inward.
  const bool has_room = step >= 2 * ulp(function.name.type, clearance.reach) &&
                        clearance.reach < experiments.unlimited.queries.high() / 2;
  if (!(is_plain || is_beyond_noise) || !has_room || input.scene != Scene::none ||
      !has_few_points(*function.signature, input.points) ||
      !is_cured_by_any_move(experiments, random, input, step, symptom))
    return std::nullopt;
  return Explanation{
      .cause = Cause::logic,
      .failing = trial,
      .evidence = "It fails " + figure(clearance.depth) +
                  " units from any case with another answer, yet is right after each of 24 moves "
                  "of at most " +
                  figure(step) + ".",
      .is_proven = is_plain,
      .is_blatant = is_plain,
      .edge = is_plain ? edge_of_band(experiments, input, step, symptom) : std::nullopt};
}

}  // namespace seamfuzz::fuzz
