#include "fuzz/diagnosis/colliders.hpp"

#include "fuzz/diagnosis/scaling.hpp"
#include "fuzz/judging/suspects.hpp"

namespace seamfuzz::fuzz {
namespace {

// Each coordinate becomes its rank on its axis, which keeps level faces and repeated points.
Case with_ranks(Case input) {
  for (std::size_t axis = 0; axis < input.points.dimension(); ++axis) {
    std::vector<double> values;
    for (std::size_t i = 0; i < input.points.size(); ++i)
      values.push_back(input.points.at(i, axis));
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    for (std::size_t i = 0; i < input.points.size(); ++i) {
      double& x = input.points.at(i, axis);
      x = static_cast<double>(std::ranges::lower_bound(values, x) - values.begin());
    }
  }
  return input;
}

bool is_wide_trial(const Trial& trial) {
  return trial.fails && trial.clearance.depth >= trial.clearance.extent / 64;
}

class ColliderExamination {
 public:
  ColliderExamination(Experiments& experiments, Random& random, Symptom symptom)
      : experiments_(experiments),
        random_(random),
        symptom_(symptom),
        function_(experiments.target.function),
        type_(function_.name.type) {}

  Explanation explain(const Trial& trial) {
    if (std::optional<Explanation> found = try_sizes(trial)) return *found;
    if (std::optional<Explanation> found = try_general_position(trial)) return *found;
    if (std::optional<Explanation> found = try_whole_numbers(trial)) return *found;
    if (std::optional<Explanation> found = try_band(trial)) return *found;
    return try_last_digits(trial);
  }

 private:
  Trial run(const Case& input) { return experiments_.run(input, symptom_); }
  Trial shake(const Trial& trial, double step) {
    return run(shaken(experiments_.target, trial.input, random_, step));
  }
  double ulp_of(const Trial& trial) const { return ulp(type_, trial.clearance.reach); }

  // Further off than rounding could move a vertex or tilt a face.
  bool is_deep(const Trial& trial) const {
    return trial.fails && (symptom_.kind == Kind::non_finite ||
                           trial.clearance.depth > (is_integer(type_) ? 1.5 : 64) * ulp_of(trial));
  }
  bool is_cured(const Trial& trial) const {
    return trial.passes || (trial.fails && trial.clearance.depth > 0 && !is_deep(trial));
  }
  bool is_cured_at_origin(const Trial& trial) {
    return trial.clearance.is_far() &&
           is_cured(run(moved_to_origin(experiments_.target, trial.input)));
  }
  // Whether it is off by no more than a few ulps of a float, in a type that is not one.
  bool is_float_sized(const Clearance& clearance) const {
    return type_ != Type::f32 && clearance.depth <= clearance.rounding_in(Type::f32) &&
           clearance.depth >= ulp(Type::f32, clearance.reach) / 64;
  }

  // Whether the same shape with other digits is off by about the same share, each time. Noise is
  // not.
  bool is_steady(const Trial& trial, int tries) {
    const double share = trial.clearance.depth / trial.clearance.extent;
    for (int i = 0; i < tries; ++i) {
      const Trial other = run(scaled_by(trial.input, random_.uniform(0.55, 1)));
      if (!other.fails ||
          std::abs(other.clearance.depth / other.clearance.extent - share) > share / 2)
        return false;
    }
    return true;
  }

  // Floats round alike at every power of two, so a cure by one is a matter of size.
  std::optional<Explanation> try_sizes(const Trial& trial) {
    // Any constant in the code may tip a near miss.
    if (!is_deep(trial)) return std::nullopt;
    Trial as_clear = trial;
    as_clear.clearance.distance = std::max(trial.clearance.depth, 2 * trial.clearance.rounding);
    std::optional<Explanation> found =
        explain_by_scale(experiments_, as_clear, symptom_).explanation;
    if (!found || found->cause == Cause::unexplained) return std::nullopt;
    // Where every step is cut to a grid, a cure by size says little.
    if (!is_float(type_) && found->cause == Cause::absolute_tolerance)
      found->is_proven = found->is_blatant = false;
    if (found->failing.input == trial.input) found->failing = trial;
    return found;
  }

  // Empty unless it fails as well when its points are moved off any degenerate position.
  std::optional<Explanation> try_general_position(const Trial& trial) {
    const double step = trial.clearance.extent / 128;
    if (step < 16 * ulp_of(trial)) return std::nullopt;
    std::vector<Trial> failing;
    for (std::size_t tries = 0; failing.size() < 2; ++tries) {
      if (tries > failing.size() + 2) return std::nullopt;
      if (Trial other = shake(trial, step); is_deep(other)) failing.push_back(std::move(other));
    }
    const Trial& moved = failing[failing[1].clearance.depth > failing[0].clearance.depth ? 1 : 0];
    const Clearance& clearance = moved.clearance;
    const Trial& shown = is_deep(trial) ? trial : moved;
    const auto because = [&](Cause cause, const std::string& how, bool is_proven) {
      return Explanation{
          cause, shown,
          "It still fails when its points are moved off any degenerate position, " + how + ".",
          is_proven, is_proven};
    };
    if (is_float_sized(clearance))
      return because(Cause::narrowing, "by a few ulps of a float", clearance.width() >= 1024);
    if (is_cured_at_origin(moved)) {
      const bool is_beyond = clearance.width() > 1024 * clearance.cancelling_width(function_);
      return because(is_beyond ? Cause::unexplained : Cause::cancellation,
                     "but is right at the origin", !is_beyond);
    }
    const std::string share = "by " + figure(clearance.depth / clearance.extent) + " of its size";
    // A shape has ties of its own, such as the corners that two faces share.
    const bool is_systematic =
        function_.domain.approximate || !is_wide_trial(moved)
            ? is_deep(run(scaled_by(moved.input, 0.7))) && is_deep(run(scaled_by(moved.input, 0.9)))
            : is_steady(moved, 12);
    if (!is_systematic) return std::nullopt;
    if (!fails_at_other_sizes(moved))
      return because(Cause::unexplained, "but not at every size", false);
    const bool is_coarse =
        clearance.depth < 8 * function_.domain.approximate.value_or(0) * clearance.extent;
    if ((is_wide_trial(moved) && !is_coarse) || symptom_.kind == Kind::non_finite)
      return because(Cause::logic, share + ", whatever its digits and its scale", true);
    if (!function_.domain.approximate && !is_steady(moved, 6)) return std::nullopt;
    // Among many points, a whole piece or corner that is lost is small too.
    if (!function_.domain.approximate && !has_few_points(*function_.signature, moved.input.points))
      return because(Cause::unexplained, share, false);
    return because(Cause::relative_tolerance, share + " at any scale", false);
  }

  // At a size where no tolerance matters, and at one where nothing overflows.
  bool fails_at_other_sizes(const Trial& trial) {
    const Case at_origin = moved_to_origin(experiments_.target, trial.input);
    const double extent = trial.clearance.extent;
    const bool is_exact = is_float(type_);
    const double size = is_exact ? 0x1p14 : (type_ == Type::q16 ? 4 : 200);
    const Trial other = run(scaled_by(
        at_origin, is_exact ? times_power_of_two(size, -exponent_of(extent)) : size / extent));
    return other.fails &&
           other.clearance.depth / other.clearance.extent >= trial.clearance.depth / extent / 4;
  }

  // An odd factor and a whole step keep every tie, and change how everything rounds.
  std::optional<Explanation> try_whole_numbers(const Trial& trial) {
    const Case whole =
        has_small_whole_numbers(trial.input.points) ? trial.input : with_ranks(trial.input);
    // 16.16 has no room for the copies.
    if (!has_small_whole_numbers(whole.points) || type_ == Type::q16) return std::nullopt;
    const Trial first = run(whole);
    if (!first.fails || is_cured(first)) return std::nullopt;
    constexpr int copies = 10;
    for (int i = 0; i < copies; ++i) {
      Case copy = scaled_by(whole, 2 * (i % 5) + 3);
      const std::array steps{random_.between(-40, 40), random_.between(-40, 40),
                             random_.between(-40, 40)};
      for (std::size_t k = 0; double& x : copy.points.coordinates())
        x += steps[k++ % copy.points.dimension()];
      const Trial other = run(copy);
      if (!other.fails || is_cured(other) || is_wide_trial(other) != is_wide_trial(first))
        return std::nullopt;
    }
    if (!is_wide_trial(first) && first.clearance.depth > 0)
      return Explanation{Cause::unexplained, trial,
                         "It is also a little off on small whole numbers."};
    return Explanation{Cause::logic, first,
                       "It fails on small whole numbers, and on all of " + std::to_string(copies) +
                           " copies of them that are moved and scaled.",
                       true, true};
  }

  // Rounding spoils a near miss now and then, and a tolerance every time.
  std::optional<Explanation> try_band(const Trial& trial) {
    const Clearance& clearance = trial.clearance;
    if (clearance.extent < 0x1p19 * ulp_of(trial) || !is_deep(trial)) return std::nullopt;
    const double step =
        std::max(1024 * ulp_of(trial), std::min(clearance.depth, clearance.extent / 0x1p12) / 16);
    for (int i = 0; i < 12; ++i) {
      if (!is_deep(shake(trial, step))) return std::nullopt;
    }
    if (!is_steady(trial, 12)) return std::nullopt;
    return Explanation{is_float_sized(clearance) ? Cause::narrowing : Cause::relative_tolerance,
                       trial,
                       "It fails at any scale, and after each of 12 moves of up to " +
                           figure(step) + ", but not once its points are moved well apart."};
  }

  Explanation try_last_digits(const Trial& trial) {
    const std::string off = figure(trial.clearance.depth / ulp_of(trial)) + " ulps";
    if (is_cured(trial)) return {Cause::rounding, trial, "It is off by only " + off + "."};
    for (int i = 0; i < 12; ++i) {
      if (is_cured(shake(trial, ulp_of(trial) * (2 << i / 2))))
        return {Cause::rounding, trial, "It is right once the last digits of its points change."};
    }
    return {Cause::unexplained, trial,
            "It is near a degenerate position, and no experiment told more."};
  }

  Experiments& experiments_;
  Random& random_;
  Symptom symptom_;
  const Function& function_;
  Type type_;
};

}  // namespace

Explanation explain_collider(Experiments& experiments, Random& random, const Trial& trial,
                             Symptom symptom) {
  return ColliderExamination(experiments, random, symptom).explain(trial);
}

}  // namespace seamfuzz::fuzz
