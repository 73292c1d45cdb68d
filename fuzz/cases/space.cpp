#include "fuzz/cases/space.hpp"

#include <stdexcept>

namespace seamfuzz::fuzz {
namespace {

std::string interval(double low, double high) {
  return shortest_decimal(Type::f64, low) + ":" + shortest_decimal(Type::f64, high);
}

// The nearest value of the type at x or beyond it in that direction.
double value_toward(Type type, double x, int direction) {
  const double value = nearest_value(type, x);
  return (direction > 0 ? value < x : value > x) ? next_value(type, value, direction) : value;
}

// high - low <= limit, without rounding.
bool within(double low, double high, double limit) {
  const double span = high - low;
  if (span != limit) return span < limit;
  const double from_low = span - high;
  return (high - (span - from_low)) - (low + from_low) <= 0;
}

}  // namespace

Space::Space(Type type, const Conditions& conditions)
    : type_(type),
      low_(conditions.range.low),
      high_(conditions.range.high),
      max_edge_(conditions.max_edge),
      whole_(is_integer(type)) {
  const TypeFacts& known = facts(type);
  const std::string range = "the range " + interval(low_, high_);
  if (!(low_ >= known.lowest && high_ <= known.highest)) {
    throw std::runtime_error(range + " goes beyond " + std::string(known.name) + ", which holds " +
                             interval(known.lowest, known.highest));
  }
  low_ = value_toward(type, low_, 1);
  high_ = value_toward(type, high_, -1);
  if (!(low_ < high_)) {
    throw std::runtime_error(range + " holds fewer than two " + std::string(known.name) +
                             " values");
  }

  tiniest_ = known.least;
  if (is_float(type) && !conditions.range.full) {
    const double reach = std::max(std::abs(low_), std::abs(high_));
    tiniest_ =
        std::max(tiniest_, nearest_value(type, times_power_of_two(reach, -2 * known.precision)));
  }
  measure();
}

Space Space::whole_numbers(double limit) const {
  Space result = *this;
  result.whole_ = true;
  result.low_ = std::ceil(std::max(low_, -limit)) + 0.0;
  result.high_ = std::floor(std::min(high_, limit));
  result.tiniest_ = 1;
  if (!(result.low_ < result.high_)) {
    throw std::runtime_error("its walls are whole numbers, and the range " + interval(low_, high_) +
                             " holds fewer than two that it can take");
  }
  result.measure();
  return result;
}

void Space::measure() {
  max_half_ = std::max(high_ / 2 - low_ / 2, facts(type_).least);
  if (!max_edge_) return;
  const double nearest_zero = snap(0.0);
  if (!(*max_edge_ >= (nearest_zero == 0 ? tiniest_ : ulp(nearest_zero)))) {
    throw std::runtime_error("the maximum edge " + shortest_decimal(Type::f64, *max_edge_) +
                             " is less than the spacing of " + std::string(name(type_)) +
                             " values in the range");
  }
  max_half_ = std::min(max_half_, std::max(*max_edge_ / 2, facts(type_).least));
}

double Space::snap_any(double x) const {
  if (std::isnan(x)) x = 0;
  if (is_integer(type_)) return nearest_whole(std::clamp(x, low_, high_)) + 0.0;
  x = nearest_value(type_, std::clamp(whole_ ? nearest_whole(x) : x, low_, high_));
  if (std::abs(x) >= tiniest_) return x;
  if (low_ <= 0 && high_ >= 0) return 0;
  return low_ > 0 ? tiniest_ : -tiniest_;
}

double Space::step_any(double x, std::int64_t ulps) const {
  if (ulps == 0) return x;

  // Towards zero from a power of two, the values are twice as dense.
  const bool inward = (x > 0) != (ulps > 0);
  const double spacing = x == 0 ? tiniest_ : ulp(inward ? x * (1 - 0x1p-53) : x);
  return snap(x + static_cast<double>(ulps) * spacing);
}

bool Space::spans(PointSpan points) const {
  if (!max_edge_) return true;
  for (std::size_t axis = 0; axis < points.dimension(); ++axis) {
    const auto [low, high] = points.extent(axis);
    if (!within(low, high, *max_edge_)) return false;
  }
  return true;
}

}  // namespace seamfuzz::fuzz
