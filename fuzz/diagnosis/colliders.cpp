#include "fuzz/diagnosis/colliders.hpp"

#include <set>

#include "fuzz/diagnosis/scaling.hpp"

namespace seamfuzz::fuzz {
namespace {

// Each coordinate becomes its rank on its axis, which keeps level faces and repeated points.
Case with_ranks(Case input) {
  for (std::size_t axis = 0; axis < input.points.dimension(); ++axis) {
    std::set<double> values;
    for (std::size_t i = 0; i < input.points.size(); ++i) values.insert(input.points.at(i, axis));
    for (std::size_t i = 0; i < input.points.size(); ++i) {
      double& x = input.points.at(i, axis);
      x = static_cast<double>(std::distance(values.begin(), values.find(x)));
    }
  }
  return input;
}

class ColliderExamination {
 public:
  ColliderExamination(Experiments& experiments, Random& random, Symptom symptom)
      : experiments_(experiments),
        random_(random),
        symptom_(symptom),
        type_(experiments.target.function.name.type) {}

  Explanation explain(const Trial& trial) {
    const Clearance& clearance = trial.clearance;
    if (std::optional<Explanation> by_scale = explain_by_size(trial)) return *by_scale;
    const double far = clearance.extent / 128;
    const double near = ulp(type_, clearance.reach);
    if (far >= 16 * near) {
      if (const std::optional<Trial> moved = survives(trial, far, 4, 2))
        return explain_in_general_position(is_deep(trial) ? trial : *moved, *moved);
    }
    if (std::optional<Explanation> logic = try_whole_numbers(trial)) return *logic;
    if (far >= 4096 * near && is_deep(trial) && survives(trial, 1024 * near, 8, 8)) {
      const bool is_narrow = type_ != Type::f32 &&
                             clearance.depth <= clearance.rounding_in(Type::f32) &&
                             clearance.depth >= ulp(Type::f32, clearance.reach) / 64;
      return {is_narrow ? Cause::narrowing : Cause::relative_tolerance, trial,
              "It fails at a larger scale too, and after each of 8 moves of up to 1,024 ulps, but "
              "not once its points are moved well apart."};
    }
    if (!is_deep(trial) && symptom_.kind != Kind::non_finite && clearance.depth > 0)
      return {Cause::rounding, trial, "It is off by only " + in_ulps(clearance) + "."};
    for (int i = 0; i < 8; ++i) {
      const Case other = i % 2 == 0
                             ? shaken(experiments_.target, trial.input, random_, near * (2 << i))
                             : scaled_by(trial.input, random_.uniform(0.55, 1));
      if (is_cured(run(other)))
        return {Cause::rounding, trial,
                "It is off by " + in_ulps(clearance) +
                    ", and the failure comes and goes with the last digits of its points."};
    }
    return {Cause::unexplained, trial,
            "It is near a degenerate position, and no experiment told more."};
  }

 private:
  Trial run(const Case& input) { return experiments_.run(input, symptom_); }

  std::string in_ulps(const Clearance& clearance) const {
    return figure(clearance.depth / ulp(type_, clearance.reach)) + " ulps";
  }

  // Further off than rounding could move a vertex or tilt a face.
  bool is_deep(const Trial& trial) const {
    const double ulps = is_integer(type_) ? 1.5 : 64;
    return trial.fails && (symptom_.kind == Kind::non_finite ||
                           trial.clearance.depth > ulps * ulp(type_, trial.clearance.reach));
  }
  bool is_cured(const Trial& trial) const {
    return trial.passes || (trial.fails && trial.clearance.depth > 0 && !is_deep(trial));
  }

  // Floats round alike at every power of two, so a cure by one is a matter of size.
  std::optional<Explanation> explain_by_size(const Trial& trial) {
    Trial as_clear = trial;
    as_clear.clearance.distance = std::max(trial.clearance.depth, 2 * trial.clearance.rounding);
    std::optional<Explanation> found =
        explain_by_scale(experiments_, as_clear, symptom_).explanation;
    // Whole numbers that are enlarged leave room for the vertices that it constructs.
    if (!found || found->cause == Cause::unexplained || (!is_float(type_) && !is_deep(trial)))
      return std::nullopt;
    if (found->failing.input == trial.input) found->failing = trial;
    return found;
  }

  // The deepest failure, if `needed` of so many moves of up to `step` leave a deep one.
  std::optional<Trial> survives(const Trial& trial, double step, int tries, int needed) {
    std::optional<Trial> deepest;
    for (int misses = 0, spare = tries - needed; needed > 0;) {
      Trial other = run(shaken(experiments_.target, trial.input, random_, step));
      if (!is_deep(other)) {
        if (++misses > spare) return std::nullopt;
        continue;
      }
      --needed;
      if (!deepest || other.clearance.depth > deepest->clearance.depth) deepest = std::move(other);
    }
    return deepest;
  }

  Explanation explain_in_general_position(const Trial& shown, const Trial& moved) {
    const Clearance& clearance = moved.clearance;
    const bool is_float_sized =
        type_ != Type::f32 && clearance.depth <= clearance.rounding_in(Type::f32);
    if (clearance.is_far() && is_cured(run(moved_to_origin(experiments_.target, moved.input)))) {
      // In doubles, a case must be tiny beside its distance before cancellation can spoil it.
      const bool is_narrow =
          type_ != Type::f32 &&
          clearance.width() > 1024 * clearance.cancelling_width(experiments_.target.function);
      if (!is_narrow || clearance.extent <= 1024 * clearance.rounding_in(Type::f32) ||
          is_float_sized)
        return {is_narrow ? Cause::narrowing : Cause::cancellation, shown,
                "It fails wherever its points are moved nearby, but is right at the origin."};
    }
    const std::string wherever =
        "It still fails when its points are moved off any degenerate position";
    const bool is_wide = is_visible(clearance.depth, clearance.extent);
    if (is_wide && (clearance.is_far() || !survives(moved, clearance.extent / 128, 6, 4)))
      return {Cause::unexplained, shown, wherever + ", but only now and then."};
    if (is_wide || symptom_.kind == Kind::non_finite)
      return {Cause::logic, shown, wherever + ", and no power-of-two scale cures it.", true, true};
    return {is_float_sized ? Cause::narrowing : Cause::relative_tolerance, shown,
            wherever + ", and at a larger scale, by " + figure(clearance.depth / clearance.extent) +
                " of its size" + (is_float_sized ? ", which is a few ulps of a float." : ".")};
  }

  // An odd factor and a whole step keep every tie, and change how everything rounds.
  std::optional<Explanation> try_whole_numbers(const Trial& trial) {
    const auto is_whole = [](const Case& input) {
      return std::ranges::all_of(input.points.coordinates(), [](double x) {
        return std::abs(x) <= 32 && x == nearest_whole(x);
      });
    };
    const auto fails_plainly = [&](const Trial& other) { return other.fails && !is_cured(other); };
    const Case whole = is_whole(trial.input) ? trial.input : with_ranks(trial.input);
    if (!is_whole(whole) || type_ == Type::q16) return std::nullopt;
    const Trial first = run(whole);
    constexpr int copies = 10;
    for (int i = 0; i < copies && fails_plainly(first); ++i) {
      Case copy = scaled_by(whole, 2 * (i % 5) + 3);
      const std::array steps{random_.between(-40, 40), random_.between(-40, 40),
                             random_.between(-40, 40)};
      for (std::size_t k = 0; double& x : copy.points.coordinates())
        x += steps[k++ % copy.points.dimension()];
      if (!fails_plainly(run(copy))) return std::nullopt;
    }
    if (!fails_plainly(first)) return std::nullopt;
    return Explanation{Cause::logic, first,
                       "It fails on small whole numbers, and on all of " + std::to_string(copies) +
                           " copies of them that are moved and scaled.",
                       true, true};
  }

  Experiments& experiments_;
  Random& random_;
  Symptom symptom_;
  Type type_;
};

}  // namespace

Explanation explain_collider(Experiments& experiments, Random& random, const Trial& trial,
                             Symptom symptom) {
  return ColliderExamination(experiments, random, symptom).explain(trial);
}

}  // namespace seamfuzz::fuzz
