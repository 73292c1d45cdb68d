#include <stdexcept>

#include "analysis/epsilon/advice.hpp"
#include "analysis/epsilon/sites.hpp"
#include "analysis/epsilon/witness.hpp"

namespace seamfuzz::analysis {
namespace {

double width_of(const Extent& extent) {
  return std::min(extent.high - extent.low, extent.max_edge);
}

// Safe however the compiler treats the formula.
std::optional<double> portable_epsilon(Type type, const Extent& extent) {
  const std::optional<double> plain = arithmetic_epsilon(float_format(type), extent);
  const std::optional<double> fused = fused_epsilon(float_format(type), extent);
  return plain && fused ? std::max(plain, fused) : std::nullopt;
}

Bound sign_bound(Type type, const Conditions& conditions, bool fused) {
  Bound bound{
      fused ? "fma(b.x - a.x, c.y - a.y, -((b.y - a.y) * (c.x - a.x)))"
            : "(b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)",
      (fused ? fused_epsilon : arithmetic_epsilon)(float_format(type), extent_of(conditions)),
      std::nullopt};
  bound.witness = bound.epsilon ? find_wrong_sign(type, conditions, fused, *bound.epsilon)
                                : find_overflow(type, conditions, fused);
  return bound;
}

Bound rounded_input_bound(Type type, const Conditions& conditions, const Bound& plain) {
  Bound bound{plain.formula + ", fused or not",
              rounded_input_epsilon(float_format(type), extent_of(conditions)), std::nullopt};
  if (bound.epsilon > 0) bound.witness = find_rounded_collinear(type, conditions);
  return bound;
}

class Recommender {
 public:
  explicit Recommender(const FloatAdvice& advice)
      : advice_(advice),
        extent_(extent_of(advice.conditions)),
        is_f32_(advice.type == Type::f32),
        origin_(extent_.low / 2 + extent_.high / 2),
        // The slack covers the rounding of world - origin.
        centred_{(extent_.low - origin_) * (1 + 0x1p-50), (extent_.high - origin_) * (1 + 0x1p-50),
                 extent_.max_edge} {}

  Recommendation best() const {
    const std::optional<double> absolute = advice_.portable_epsilon();
    const Remedy out_of_range = is_f32_ ? Remedy::wider : Remedy::exact;
    if (!absolute) return make(out_of_range, "Products can overflow in this range.");
    if (advice_.underflows) {
      return make(out_of_range,
                  "Products underflow in this range, and triangles are lost whatever the epsilon.");
    }
    if (is_too_coarse(absolute)) {
      if (is_f32_ && !is_too_coarse(portable_epsilon(Type::f64, extent_))) {
        return make(Remedy::wider,
                    "In floats a safe epsilon would flatten your smallest features.");
      }
      return make(Remedy::relative,
                  "One epsilon that is safe for the largest triangles would flatten your smallest "
                  "features.");
    }
    const std::optional<double> centred =
        rounded_input_epsilon(float_format(advice_.type), centred_);
    if (is_f32_ && centred && 16 * *centred <= advice_.rounded_inputs.epsilon) {
      return make(
          Remedy::recentre,
          "The range is far from the origin, so most of a float's digits only say where it is.");
    }
    return make(Remedy::absolute, *absolute == 0
                                      ? "No sign can flip in this range, so none is needed."
                                      : "It is safe whether or not the compiler fuses a product.");
  }

  Recommendation make(Remedy remedy, std::string reason) const {
    Recommendation result{remedy, std::move(reason)};
    if (remedy == Remedy::relative || remedy == Remedy::exact) return result;
    if (remedy != Remedy::absolute && !is_f32_) {
      throw std::runtime_error("the remedy '" + std::string(name(remedy)) + "' is for f32 only");
    }
    const Extent& extent = remedy == Remedy::recentre ? centred_ : extent_;
    std::optional<double> epsilon =
        portable_epsilon(remedy == Remedy::wider ? Type::f64 : advice_.type, outward(extent));
    if (remedy == Remedy::recentre && epsilon) {
      const std::optional<double> rounded = rounded_input_epsilon(format_of<float>, extent);
      epsilon = rounded ? std::max(epsilon, rounded) : rounded;
      result.origin = origin_;
    }
    const std::optional<double> in_doubles = portable_epsilon(Type::f64, outward(extent));
    if (!epsilon || !in_doubles) {
      throw std::runtime_error(
          "no epsilon is safe here, since products can overflow; try --remedy exact");
    }
    result.epsilon = *epsilon;
    result.epsilon_in_doubles = std::max(*epsilon, *in_doubles);
    return result;
  }

 private:
  // The ends as the type rounds them, so that a bound for doubles covers the same points.
  Extent outward(const Extent& extent) const {
    const FloatFormat format = float_format(advice_.type);
    return {-format.round_up(-extent.low), format.round_up(extent.high), extent.max_edge};
  }

  bool is_too_coarse(std::optional<double> epsilon) const {
    return advice_.feature_limit && epsilon > advice_.feature_limit;
  }

  const FloatAdvice& advice_;
  Extent extent_;
  bool is_f32_;
  double origin_;
  Extent centred_;
};

}  // namespace

void add_price(Bound& bound, double long_edge, std::optional<double> feature_size, int degree) {
  const double short_edge = std::min(long_edge, feature_size.value_or(long_edge / 1000));
  if (const std::optional<double> e = bound.epsilon) {
    bound.price = {long_edge, *e / std::pow(long_edge, degree - 1), short_edge,
                   *e / std::pow(short_edge, degree - 1), std::pow(*e, 1.0 / degree)};
  }
}

std::optional<double> advised_epsilon(Type type, const Conditions& conditions) {
  return arithmetic_epsilon(float_format(type), extent_of(conditions));
}

FloatAdvice advise_floats(Type type, const Conditions& conditions, const AdviceRequest& request) {
  const fuzz::Space checked(
      type, {{conditions.range.low, conditions.range.high, true}, conditions.max_edge});
  const FloatFormat format = float_format(checked.type());
  const double width = width_of(extent_of(conditions));
  FloatAdvice advice;
  advice.type = type;
  advice.conditions = conditions;
  advice.arithmetic = sign_bound(type, conditions, false);
  advice.fused = sign_bound(type, conditions, true);
  advice.rounded_inputs = rounded_input_bound(type, conditions, advice.arithmetic);
  for (Bound* bound : {&advice.arithmetic, &advice.fused, &advice.rounded_inputs}) {
    add_price(*bound, width, request.feature_size, 2);
  }
  advice.distance = distance_epsilon(format, extent_of(conditions));
  // A product's rounding error is then itself subnormal.
  advice.underflows = width < std::sqrt(std::ldexp(format.least, 2 * format.precision));
  advice.feature_size = request.feature_size;
  if (const std::optional<double> size = request.feature_size) {
    advice.feature_limit = std::min(*size * *size, format_of<double>.most);
  }
  advice.checked = request.checked;

  const Recommender recommender(advice);
  advice.recommendation =
      request.remedy ? recommender.make(*request.remedy, "") : recommender.best();
  return advice;
}

}  // namespace seamfuzz::analysis
