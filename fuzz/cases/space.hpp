// The coordinates that a campaign may use: values of one type, within a range.
#pragma once

#include <cstdint>

#include "fuzz/cases/case.hpp"
#include "values/type.hpp"

namespace seamfuzz::fuzz {

class Space {
 public:
  // Throws std::runtime_error if the range goes beyond the type or holds fewer than two values.
  Space(Type type, const Conditions& conditions);

  // The whole numbers of this space within ±limit. Throws as above.
  Space whole_numbers(double limit) const;

  Type type() const { return type_; }
  double low() const { return low_; }
  double high() const { return high_; }
  bool is_whole() const { return whole_; }

  // Half the greatest extent of a case along one axis.
  double max_half() const { return max_half_; }

  // The least nonzero magnitude. Outside the full range it is R * u^2 for floats, so that underflow
  // shows only when asked for.
  double tiniest() const { return tiniest_; }

  // The spacing of values near x.
  double ulp(double x) const {
    return whole_ ? std::max(1.0, seamfuzz::ulp(type_, x)) : seamfuzz::ulp(type_, x);
  }

  // The nearest coordinate of the space. NaN gives the one nearest to zero.
  double snap(double x) const {
    if (!is_plain(x)) return snap_any(x);
    return type_ == Type::f64 ? x : nearest_value(type_, x);
  }
  template <DoublePoint P>
  P snap(P p) const {
    return make_point<P>([&](auto axis) { return snap(p.*axis); });
  }

  // x moved by about that many ulps.
  double step(double x, std::int64_t ulps) const {
    if (type_ != Type::f64 || !is_plain(x) || std::abs(ulps) > 2) return step_any(x, ulps);
    // Doubles of one sign are in the order of their bits. A step past zero gives NaN.
    const auto bits = std::bit_cast<std::uint64_t>(x);
    const auto moved =
        std::bit_cast<double>(bits + static_cast<std::uint64_t>(x < 0 ? -ulps : ulps));
    return is_plain(moved) ? moved : step_any(x, ulps);
  }

  bool holds(double x) const {
    if (is_integer(type_))
      return x >= low_ && x <= high_ && static_cast<double>(static_cast<std::int64_t>(x)) == x;
    return (type_ == Type::f64 && is_plain(x)) || snap(x) == x;
  }

  // Whether the points lie within the maximum edge of each other on each axis.
  bool spans(PointSpan points) const;

 private:
  void measure();
  double snap_any(double x) const;
  double step_any(double x, std::int64_t ulps) const;

  // Whether rounding x to the type is all that it needs. Both ends and the tiniest are values.
  bool is_plain(double x) const {
    return !whole_ && x >= low_ && x <= high_ && std::abs(x) >= tiniest_;
  }

  Type type_;
  double low_;
  double high_;
  std::optional<double> max_edge_;
  double tiniest_ = 0;
  double max_half_ = 0;
  bool whole_;
};

inline Range full_range(Type type) { return {facts(type).lowest, facts(type).highest, true}; }

}  // namespace seamfuzz::fuzz
