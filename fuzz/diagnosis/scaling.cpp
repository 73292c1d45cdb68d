#include "fuzz/diagnosis/scaling.hpp"

#include <algorithm>
#include <cmath>

#include "fuzz/diagnosis/relatives.hpp"
#include "values/positions.hpp"

namespace seamfuzz::fuzz {
namespace {

std::string scaled_phrase(int exponent) {
  return "The same case scaled by " +
         (exponent > 0 && exponent <= 10 ? std::to_string(1 << exponent)
                                         : "2^" + std::to_string(exponent)) +
         " is answered rightly";
}

constexpr const char* of_one_size =
    "It fails only at about this size: the same case is answered rightly when larger, and when "
    "smaller.";

class Scaling {
 public:
  Scaling(Experiments& experiments, Symptom symptom)
      : experiments_(experiments),
        symptom_(symptom),
        type_(experiments.target.function.name.type),
        space_(experiments.target.queries) {}

  ScaleOutcome explain_clear(const Trial& trial) {
    std::optional<Explanation> found =
        is_float(type_) ? try_shrinking_floats(trial) : try_shrinking(trial);
    if (!found) found = try_enlarging(trial);
    return {found, fails_when_larger_ && fails_when_smaller_};
  }

  // Any constant in the code may tip a near miss, so this proves nothing.
  std::optional<Explanation> explain_near_degenerate(const Trial& trial) {
    if (!is_float(type_)) return std::nullopt;
    if (std::optional<Explanation> overflow = try_shrinking_floats(trial)) return overflow;
    const Clearance& clearance = trial.clearance;
    const int up = exponent_to_enlarge(clearance);
    if (clearance.reach >= 0x1p18 || !scaled(trial, up).passes) return std::nullopt;
    const bool is_tiny = exponent_above_underflow(std::max(clearance.distance, clearance.rounding),
                                                  clearance.extent, type_) > 0;
    if (!is_tiny && scaled(trial, -2).passes)
      return Explanation{Cause::rounding, trial, of_one_size};
    return Explanation{is_tiny ? Cause::underflow : Cause::absolute_tolerance, trial,
                       scaled_phrase(up) + "."};
  }

 private:
  Trial run(const Case& input) { return experiments_.run(input, symptom_); }

  Trial scaled(const Trial& trial, int exponent) {
    Case input = trial.input;
    for (double& x : input.points.coordinates()) x = times_power_of_two(x, exponent);
    return run(input);
  }

  // No product of up to four differences overflows a float below 2^30.
  std::optional<Explanation> try_shrinking_floats(const Trial& trial) {
    if (trial.clearance.reach < (type_ == Type::f32 ? 0x1p20 : 0x1p30)) return std::nullopt;
    const int down = 14 - exponent_of(trial.clearance.reach);
    for (const int exponent : {down, down - 4}) {
      const Trial smaller = scaled(trial, exponent);
      if (!smaller.passes || !are_related(experiments_.target, trial.input, smaller.input))
        return std::nullopt;
    }
    const bool is_clear = trial.clearance.width() > 1;
    return Explanation{Cause::overflow, trial, scaled_phrase(down) + ".", is_clear,
                       is_clear && !scaled(trial, -1).passes};
  }

  // Within this extent, no product of four differences overflows 32 bits.
  double safe_extent() const { return type_ == Type::q16 ? 2 : 48; }

  // Whole numbers and 16.16 round as they shrink, so only a wide case keeps its shape.
  std::optional<Explanation> try_shrinking(const Trial& trial) {
    const double safe = safe_extent();
    const Clearance& clearance = trial.clearance;
    // A small shape far away may have been narrowed to floats.
    const bool is_float_sized =
        clearance.is_far() && clearance.distance <= clearance.rounding_in(Type::f32);
    // 16.16 holds the fourth power of 13, and twice the square of 127.
    const bool has_room = clearance.reach < 96 && (type_ != Type::q16 || clearance.extent < 13);
    if (has_room || is_float_sized) return std::nullopt;
    int cures = 0;
    int failures = 0;
    bool is_by_size = false;
    const Case moved = moved_to_origin(experiments_.target, trial.input);
    for (const double size : {safe, 1.25 * safe, 1.5 * safe}) {
      const double factor = std::min(1.0, size / clearance.extent);
      const Trial smaller = run(scaled_by(moved, factor));
      // Walls that are snapped to a few whole units may have become another shape.
      const auto is_like =
          experiments_.target.function.domain.whole_walls ? are_related : have_one_answer;
      if (!is_like(experiments_.target, trial.input, smaller.input)) continue;
      cures += smaller.passes ? 1 : 0;
      failures += smaller.fails ? 1 : 0;
      if (is_by_size || !smaller.passes) continue;
      // The cure may be the change of shape. So that shape goes back to the first size and place.
      Case regrown = trial.input;
      for (std::size_t i = 0; double& x : regrown.points.coordinates()) {
        x += smaller.input.points.coordinates()[i] / factor - moved.points.coordinates()[i];
        ++i;
      }
      is_by_size = run(regrown).fails;
    }
    fails_when_smaller_ = !clearance.is_wide() || (failures > 0 && cures == 0);
    if (cures < 2 || failures > 0 || !clearance.is_wide()) return std::nullopt;
    return Explanation{Cause::overflow, trial,
                       "The same shape at the origin, at most " + figure(1.5 * safe) +
                           " units across, is answered rightly.",
                       is_by_size, is_by_size && run(scaled_by(trial.input, 0.75)).fails};
  }

  // As large as the range, or 256 times as large, but with room for products. It is even, so that
  // square roots scale exactly.
  int exponent_to_enlarge(const Clearance& clearance) const {
    const int to_fill = exponent_of(std::min(space_.max_half(), 0x1p18)) -
                        exponent_of(std::max(clearance.extent, facts(type_).least));
    return std::clamp(
               to_fill, 8,
               std::max(8, 28 - exponent_of(std::max(clearance.reach, facts(type_).least)))) /
           2 * 2;
  }

  // The later ones are for a tolerance on a part that is tiny beside the whole.
  std::vector<int> exponents_to_enlarge(const Clearance& clearance) const {
    if (!is_float(type_)) {
      const int up = std::max(2, exponent_of(2 * safe_extent() / clearance.extent));
      return {up, up + 4, up + 7};
    }
    const int up = exponent_to_enlarge(clearance);
    const int most = ((type_ == Type::f32 ? 28 : 50) - exponent_of(clearance.reach)) / 2 * 2;
    if (experiments_.target.function.domain.whole_walls) return {4, up};
    return most > up && !clearance.is_wide() ? std::vector{up, most} : std::vector{up};
  }

  // The power of two that brings a determinant of this height and length clear of the type's least
  // numbers. Code in floats may square a cross product, and so has degree 4 at least. Code on faces
  // may multiply two volumes for their signs, which does no harm until that is zero.
  int exponent_above_underflow(double height, double length, Type type) const {
    const Signature& signature = *experiments_.target.function.signature;
    const auto to_reach = [&](int least, int power) {
      return (least - exponent_of(height) - (power - 1) * exponent_of(length) + power - 1) / power;
    };
    if (type == Type::q16) return to_reach(-12, signature.degree());
    const int least = type == Type::f32 ? -124 : -1014;
    if (signature.degree() > 4) return to_reach(least, signature.degree());
    return std::max(to_reach(least / 2, 2),
                    signature.has_faces() ? to_reach(type == Type::f32 ? -72 : -535, 3) : 0);
  }

  std::optional<Explanation> try_enlarging(const Trial& trial) {
    const Clearance& clearance = trial.clearance;
    const Case start = type_ == Type::q16 || experiments_.target.function.domain.whole_walls
                           ? moved_by_whole_units(trial.input)
                           : trial.input;
    int up = 0;
    for (const int exponent : exponents_to_enlarge(clearance)) {
      const Trial larger = scaled({start}, exponent);
      // Among many points, a tolerance may still spoil a near miss after the wide failure has gone.
      const bool has_narrowed =
          is_float(type_) && clearance.is_wide() && !larger.clearance.is_wide();
      fails_when_larger_ |= larger.fails && !has_narrowed;
      if (!larger.passes || !scaled({start}, exponent - 1).passes) continue;
      up = exponent;
      break;
    }
    if (up == 0) return std::nullopt;
    // What is cured by any change of size is no tolerance.
    if (is_float(type_) && scaled(trial, -2).passes && run(scaled_by(trial.input, 0.95)).passes &&
        scaled(trial, -6).passes)
      return Explanation{Cause::unexplained, trial, of_one_size};

    const bool is_inside_range = clearance.extent >= 256 * space_.tiniest() || !is_float(type_);
    Explanation result{Cause::absolute_tolerance, trial, scaled_phrase(up) + "."};
    if (is_integer(type_) && clearance.distance < 1.5) {
      if (clearance.extent < 64 || clearance.distance < 1.0 / 16) return result;
      return Explanation{
          Cause::rounding, trial,
          "It fails within a unit of a degenerate position, where a fraction is cut off."};
    }
    if (is_cured_above_underflow(trial, type_)) {
      return Explanation{Cause::underflow, trial,
                         scaled_phrase(up) + ", and a product in it is near the least " +
                             std::string(name(type_)) + ".",
                         true, is_inside_range};
    }
    // What wraps round may be right by chance.
    if (!is_float(type_) && clearance.extent >= 2 * safe_extent()) return result;

    // Code that narrows to floats, or that multiplies cross products in 16.16, underflows sooner.
    const bool may_underflow =
        type_ == Type::q16 ? clearance.distance * clearance.extent < 0x1p-6
                           : type_ == Type::f64 && is_cured_above_underflow(trial, Type::f32);
    // Beyond its range a function may go wrong in any way, and be right by chance.
    result.is_proven =
        !may_underflow && times_power_of_two(clearance.extent, up - 1) <= 4 * space_.max_half();
    result.is_blatant = result.is_proven && is_inside_range;
    if (start == trial.input) grow_to_threshold(result, up - 1);
    return result;
  }

  // The largest case that fails says the most. Requires that it passes when scaled by 2^cure.
  void grow_to_threshold(Explanation& found, int cure) {
    int grown = 0;
    for (const Trial start = found.failing; cure - grown > 1;) {
      const int middle = (grown + cure) / 2;
      Trial larger = scaled(start, middle);
      if (!larger.fails || !experiments_.target.admits(larger.input)) {
        if (!larger.passes) break;
        cure = middle;
      } else {
        grown = middle;
        found.failing = std::move(larger);
      }
    }
    found.curing_exponent = cure - grown;
    if (found.failing.clearance.is_wide()) {
      if (Trial shorter = with_short_numbers(experiments_, found.failing, symptom_);
          scaled(shorter, found.curing_exponent).passes)
        found.failing = std::move(shorter);
    }
    found.evidence = scaled_phrase(found.curing_exponent) + ".";
  }

  Case moved_by_whole_units(Case input) const {
    const Point3d first = PointSpan(input.points).in_space(0);
    move_origin(*experiments_.target.function.signature, input.points,
                {std::trunc(first.x), std::trunc(first.y), std::trunc(first.z)});
    return input;
  }

  // Whether it is right as soon as its products are clear of the least numbers of that type.
  bool is_cured_above_underflow(const Trial& trial, Type type) {
    const Clearance& clearance = trial.clearance;
    if (is_integer(type)) return false;
    const int up = exponent_above_underflow(clearance.distance, clearance.extent, type);
    return up > 0 &&
           scaled({type == Type::q16 ? moved_by_whole_units(trial.input) : trial.input}, up).passes;
  }

  Experiments& experiments_;
  Symptom symptom_;
  Type type_;
  const Space& space_;
  bool fails_when_larger_ = false;
  bool fails_when_smaller_ = true;
};

}  // namespace

ScaleOutcome explain_by_scale(Experiments& experiments, const Trial& trial, Symptom symptom) {
  Scaling scaling(experiments, symptom);
  if (trial.clearance.width() > 1) return scaling.explain_clear(trial);
  return {scaling.explain_near_degenerate(trial)};
}

}  // namespace seamfuzz::fuzz
