// The stages for a determinant whose rows are points less a pivot. u is 2^-53, and S is the sum of
// the squares of all those differences, so that none of them exceeds its root.
//
// A Formula gives value(arithmetic, rows), which is homogeneous, uses + - * and cross alone, and is
// zero when all points share a coordinate. It also gives:
//   degree     3 to 5
//   terms      how many products it has when multiplied out, so it is at most terms * S^(degree/2)
//   roundings  the most that any of those products goes through, its differences included
#pragma once

#include <seamfuzz/concepts.hpp>
#include <seamfuzz/kernels/adaptive/two_doubles.hpp>
#include <seamfuzz/kernels/adaptive/wide.hpp>
#include <seamfuzz/kernels/portable.hpp>
#include <seamfuzz/kernels/textbook.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <tuple>

namespace seamfuzz::adaptive {

// The square of `share` of the most that the value can be.
template <class Formula>
constexpr double squared_bound(double squares, double share) {
  static_assert(3 <= Formula::degree && Formula::degree <= 5);
  const double factor = Formula::terms * share;
  const double twice = squares * squares;
  if constexpr (Formula::degree == 3) return factor * factor * squares * twice;
  return (Formula::degree == 5 ? factor * factor * squares : factor * factor) * (twice * twice);
}

// With S between these nothing overflows, and underflow loses far less than any bound here allows.
constexpr bool is_moderate(double squares) { return squares >= 0x1p-160 && squares <= 0x1p160; }

template <class N>
constexpr Sign sign_of_number(N x) {
  return static_cast<Sign>(static_cast<int>(x > 0) - static_cast<int>(x < 0));
}

template <class P>
using ZOf = decltype(P::z);

// As they do on a level floor.
template <class P, class... Ps>
bool share_a_coordinate(const P& pivot, const Ps&... points) {
  bool shares = ((points.x == pivot.x) && ...) || ((points.y == pivot.y) && ...);
  if constexpr (portable::is_valid<ZOf, P>) shares |= ((points.z == pivot.z) && ...);
  return shares;
}

template <class Formula, class P, class... Ps>
[[gnu::noinline]] Sign wide_sign(const P& pivot, const Ps&... points) {
  if (share_a_coordinate(pivot, points...)) return Sign::zero;
  const auto minus = [](auto x, auto y) { return Wide(x) - Wide(y); };
  return Formula::value(Textbook<double, Wide>{}, std::array{combine(points, pivot, minus)...})
      .sign();
}

template <class Formula, class P, class... Ps>
[[gnu::noinline, gnu::flatten]] Sign two_doubles_sign(double squares, const P& pivot,
                                                      const Ps&... points) {
  const auto minus = [](auto x, auto y) {
    return TwoDoubles::difference(static_cast<double>(x), static_cast<double>(y));
  };
  const TwoDoubles value =
      Formula::value(InTwoDoubles{}, std::array{combine(points, pivot, minus)...});
  const double sum = value.head + value.tail;
  if (sum * sum > squared_bound<Formula>(squares, 0x1p-92)) return sign_of_number(sum);
  return wide_sign<Formula>(pivot, points...);
}

// Counts coordinates in units, a power of two. Adding 1.5 * 2^52 units rounds a number to whole
// ones, and leaves their count in its last bits, as long as the exponent stays.
class UnitCounter {
 public:
  explicit UnitCounter(std::uint64_t exponent)
      : shift_bits_((exponent + 52) << 52 | std::uint64_t{1} << 51) {}

  template <class T>
  Point<std::uint64_t> count(const Point<T>& p) {
    const LaneBits bits = count(Lanes{static_cast<double>(p.x), static_cast<double>(p.y)});
    return {bits[0], bits[1]};
  }
  template <class T>
  Point3<std::uint64_t> count(const Point3<T>& p) {
    const auto [x, y] = count(Point<T>{p.x, p.y});
    return {x, y, count(Point<T>{p.y, p.z}).y};
  }

  bool were_all_whole() const { return (merged(rests_) | merged(exponents_) >> 52) == 0; }

 private:
  LaneBits count(Lanes x) {
    const LaneBits shift_bits{shift_bits_, shift_bits_};
    const Lanes shifted = x + portable::bit_cast<Lanes>(shift_bits);
    rests_ = rests_ | bits_of(shifted - portable::bit_cast<Lanes>(shift_bits) - x);
    exponents_ = exponents_ | (bits_of(shifted) ^ shift_bits);
    return bits_of(shifted);
  }

  std::uint64_t shift_bits_;
  LaneBits rests_{};
  LaneBits exponents_{};
};

constexpr int bit_width(unsigned n) { return n == 0 ? 0 : 1 + bit_width(n / 2); }

// The filter has failed, so the determinant is at most twice its bound. If the coordinates are
// whole numbers of a unit that is large enough, it is then below 2^63 such units, and arithmetic
// that wraps at 64 bits gives it exactly.
template <class Formula, class P, class... Ps>
[[gnu::noinline, gnu::flatten]] Sign close_sign(double squares, const P& pivot,
                                                const Ps&... points) {
  if (!is_moderate(squares)) return wide_sign<Formula>(pivot, points...);
  constexpr int bound_bits = bit_width(2U * Formula::terms * (Formula::roundings + 2U)) - 53;
  constexpr std::uint64_t bits = (63 - bound_bits) / Formula::degree;
  // The root of S is below 2^bits units.
  UnitCounter counter(((portable::bit_cast<std::uint64_t>(squares) >> 52) + 1025) / 2 - bits);
  const auto origin = counter.count(pivot);
  // Most input that is not whole shows it at once.
  if (counter.were_all_whole()) {
    const std::array rows{
        combine(counter.count(points), origin, [](auto x, auto y) { return x - y; })...};
    if (counter.were_all_whole())
      return sign_of_number(
          static_cast<std::int64_t>(Formula::value(Textbook<double, std::uint64_t>{}, rows)));
  }
  return two_doubles_sign<Formula>(squares, pivot, points...);
}

// Only the filter is inlined. Its one rounding more pays for those of the bound itself, an overflow
// in the value makes that bound infinite, and `tiny` covers an underflow.
template <class Formula, class P, class... Ps>
inline Sign staged_sign(const P& pivot, const Ps&... points) {
  bool fits_doubles = true;
  const auto minus = [&](auto from, auto to) {
    using T = decltype(from);
    const auto x = static_cast<double>(from);
    const auto y = static_cast<double>(to);
    if (portable::integral<T> && sizeof(T) > 4)
      fits_doubles &= std::abs(x) < 0x1p53 && std::abs(y) < 0x1p53;
    return x - y;
  };
  const std::array rows{combine(points, pivot, minus)...};
  if (!fits_doubles) return wide_sign<Formula>(pivot, points...);
  const double squares =
      std::apply([](const auto&... row) { return (squared_length(row) + ...); }, rows);
  const double value = Formula::value(Textbook<double>{}, rows);
  constexpr double share = (Formula::roundings + 1) * 0x1p-53;
  if (SEAMFUZZ_LIKELY(value * value > squared_bound<Formula>(squares, share) + tiny))
    return static_cast<Sign>(portable::bit_cast<std::int64_t>(value) >> 63 | 1);
  return close_sign<Formula>(squares, pivot, points...);
}

}  // namespace seamfuzz::adaptive
