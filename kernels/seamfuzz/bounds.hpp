// Proven bounds for the textbook cross product, for points in a known range. They round outward.
// docs/epsilon-proof.md derives them under the same letters.
//
// They assume IEEE arithmetic that rounds to nearest and keeps subnormals. Each epsilon is a value
// of the format, for the test abs(cross) < epsilon, under which a zero cross product is collinear
// too.
#pragma once

#include <seamfuzz/kernels/portable.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace seamfuzz {

// A binary floating-point format, no wider than double.
struct FloatFormat {
  int precision;  // significant bits
  double least;   // the smallest positive value
  double most;    // the largest finite one

  // The gap between the values just above x, and between those just below it. Requires x >= 0.
  double spacing_above(double x) const {
    return x == 0 ? least : std::max(least, std::ldexp(1.0, std::ilogb(x) + 1 - precision));
  }
  double spacing_below(double x) const { return spacing_above(std::nextafter(x, 0.0)); }

  // The least value that is at least x, which may be beyond `most`.
  double round_up(double x) const {
    if (std::isinf(x)) return x;
    const double step = spacing_above(std::abs(x));
    return std::ceil(x / step) * step;
  }
};

template <SEAMFUZZ_TYPE(std::floating_point) T>
inline constexpr FloatFormat format_of{std::numeric_limits<T>::digits,
                                       std::numeric_limits<T>::denorm_min(),
                                       std::numeric_limits<T>::max()};

// Every coordinate lies in [low, high], and the points of one test lie within max_edge of each
// other on each axis. Requires finite low <= high, and a positive max_edge.
struct Extent {
  double low;
  double high;
  double max_edge = std::numeric_limits<double>::infinity();
};

namespace bounds_detail {

// More than pays for the few roundings of a double in any sum below.
inline constexpr double outward = 1 + 0x1p-48;

// The least double that is at least a + b.
inline double sum_up(double a, double b) {
  const double sum = a + b;
  const double from_b = sum - a;
  const double lost = (a - (sum - from_b)) + (b - from_b);
  return lost > 0 ? std::nextafter(sum, std::numeric_limits<double>::infinity()) : sum;
}

// The quantities of the proof. Lengths are in units of 2^scale and areas in units of 4^scale,
// chosen so that w lies in (1, 2]: then nothing here overflows or underflows.
class Terms {
 public:
  // `inputs_are_rounded` lets each coordinate move to its nearest value first.
  Terms(FloatFormat format, Extent extent, bool inputs_are_rounded) : format_(format) {
    const double low = -format.round_up(-extent.low);
    const double high = format.round_up(extent.high);
    const double span = sum_up(high, -low);
    const double shift = inputs_are_rounded ? format.spacing_below(std::max(-low, high)) : 0;
    const double width = format.round_up(std::min(span, sum_up(extent.max_edge, shift)));
    overflows = width > format.most || std::max(-low, high) > format.most;
    vanishes = width == 0;
    if (overflows || vanishes) return;

    scale_ = std::ilogb(width) - (width == std::ldexp(1.0, std::ilogb(width)) ? 1 : 0);
    w = length(width);
    // Every coordinate is a multiple of q, so a difference of up to 2^p q is a value of the format.
    const double q = length(format.spacing_above(std::max({low, -high, 0.0})));
    delta = w <= std::ldexp(q, format.precision) ? 0 : length(format.spacing_below(width)) / 2;
    eta = length(shift) / 2;
    real_width = std::min(w, length(extent.max_edge));
    // The double nearest to the square root of two lies above it.
    binade = w >= 1.4142135623730951 ? 2 : 1;
    least = std::ldexp(1.0, std::clamp(std::ilogb(format.least) - 2 * scale_, -500, 500));
    products_are_exact =
        least <= q * q && std::fma(w, w, -std::ldexp(q * q, format.precision)) <= 0;
    vanishes = std::fma(w, w, -least / 2) <= 0;
    overflows = std::fma(w, w, -std::ldexp(format.most, -2 * scale_)) > 0;
  }

  // The spacing of the format's values just above the area x.
  double spacing(double x) const {
    return std::max(least, std::ldexp(1.0, std::ilogb(x) + 1 - format_.precision));
  }

  // The most by which rounding moves one product.
  double product_rounding() const { return products_are_exact ? 0 : spacing(binade) / 2; }

  // The least value of the format that is above every |cross| of at most `bound`, in scaled units.
  std::optional<double> epsilon_above(double bound) const {
    if (overflows) return std::nullopt;
    if (vanishes || bound == 0) return 0;
    // A bound that is not a value of the format may be rounded to the next, in the last
    // subtraction.
    const double worst = std::ldexp(std::ceil(bound / spacing(bound)) * spacing(bound), 2 * scale_);
    const double epsilon = worst + format_.spacing_above(worst);
    return epsilon <= format_.most ? std::optional(epsilon) : std::nullopt;
  }

  double world_length(double x) const { return std::ldexp(x, scale_); }
  double world_area(double x) const { return std::ldexp(x, 2 * scale_); }

  bool overflows = false;  // a product can
  bool vanishes = false;   // every product rounds to zero
  bool products_are_exact = false;
  double w = 2;           // no difference is larger, before or after it is rounded
  double real_width = 2;  // nor is one of the points before they were rounded
  double delta = 0;       // the most by which rounding moves a difference
  double eta = 0;         // and a coordinate
  double binade = 2;      // B: the power of two with B < w^2 <= 2B
  double least = 1;       // the smallest positive area

 private:
  double length(double x) const { return std::ldexp(x, -scale_); }

  FloatFormat format_;
  int scale_ = 0;
};

inline double floor_to(double x, double step) { return std::floor(x / step) * step; }

}  // namespace bounds_detail

// The epsilon under which no wrong nonzero sign gets through
//   (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
// with each step rounded. Zero where no sign can flip, and empty where a product can overflow.
inline std::optional<double> arithmetic_epsilon(FloatFormat format, Extent extent) {
  using namespace bounds_detail;
  const Terms t(format, extent, false);
  // With exact differences the products keep their order, and rounding is monotonic.
  if (t.delta == 0) return t.epsilon_above(0);

  // Both products are at least B. They are out of order by less than 4 w delta, on a grid of U.
  const double top_step = t.spacing(t.binade);
  const double in_top_binade = std::ceil(4 * t.w * t.delta / top_step) * top_step;

  // The smaller is below B, which limits the sum of its factors to w + B / w.
  const double disorder = 2 * t.delta * (t.w + t.binade / t.w + 3 * t.delta);
  const double next_step = t.spacing(t.binade / 2);
  const double in_next_binade =
      floor_to((disorder + top_step / 2 + next_step / 2) * outward, next_step);
  const double rounding_below =
      t.spacing(t.binade / 2 + disorder) / 2 + t.spacing(t.binade / 4) / 2;
  const double further_down = floor_to((disorder + rounding_below) * outward, t.least);
  return t.epsilon_above(std::max({in_top_binade, in_next_binade, further_down}));
}

// The same when the compiler fuses either product into the subtraction. Either of the two can be
// the larger, so take the larger where the compiler may do both.
inline std::optional<double> fused_epsilon(FloatFormat format, Extent extent) {
  const bounds_detail::Terms t(format, extent, false);
  return t.epsilon_above(bounds_detail::sum_up(4 * t.w * t.delta, t.product_rounding()));
}

// The epsilon that calls three points collinear if they were so before their coordinates were
// rounded to the format. It covers the formula fused or not.
inline std::optional<double> rounded_input_epsilon(FloatFormat format, Extent extent) {
  const bounds_detail::Terms t(format, extent, true);
  const double from_inputs = 4 * t.eta * (t.real_width + t.eta);
  const double bound =
      (from_inputs + 4 * t.w * t.delta + 2 * t.product_rounding()) * bounds_detail::outward;
  // Among subnormals, what is left after the last rounding is a whole number of steps.
  return t.epsilon_above(t.products_are_exact ? bound : bounds_detail::floor_to(bound, t.least));
}

// A distance d such that no wrong sign gets through abs(cross) <= d * length(ab), fused or not, for
// edges so long that length(ab)^2 and d * length(ab) are both normal numbers. Empty where a product
// can overflow.
inline std::optional<double> distance_epsilon(FloatFormat format, Extent extent) {
  const bounds_detail::Terms t(format, extent, false);
  if (t.overflows) return std::nullopt;
  if (t.vanishes || t.products_are_exact) return 0;
  return format.round_up(t.world_length(std::ldexp(5 * t.w, -format.precision)));
}

}  // namespace seamfuzz
