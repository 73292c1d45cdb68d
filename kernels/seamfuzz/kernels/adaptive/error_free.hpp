// Differences and products of doubles together with their rounding errors. u is 2^-53.
//
// Fusing a product into a sum changes nothing here: each product is either exact, or rounded and
// then only compared or passed to std::fma.
#pragma once

#include <seamfuzz/kernels/adaptive/ieee.hpp>
#include <seamfuzz/kernels/adaptive/lanes.hpp>
#include <seamfuzz/kernels/portable.hpp>

#include <cmath>
#include <cstdint>

namespace seamfuzz::adaptive {

// Whether std::fma is one instruction. Only speed depends on it.
#if defined(FP_FAST_FMA) || defined(__FMA__) || defined(__aarch64__)
inline constexpr bool has_fma = true;
#else
inline constexpr bool has_fma = false;
#endif

// Sums never lose anything to underflow. A product x * y is a whole number, at most 2^106, of units
// g = ulp(x) * ulp(y), and so is each of its parts below. It can lose something only if
// g < 2^-1074, and then it and all its parts are below 2^-968. So a product of at least `tiny` has
// lost nothing, and `tiny` exceeds the losses of a hundred that have.
inline constexpr double tiny = 0x1p-960;

// In each lane, the number head + tail. After an overflow, one of the two is not finite.
struct Pair {
  Lanes head;
  Lanes tail;
};

// x - y: the head is the rounded difference, so |tail| <= u * |head|. This is Knuth's two-sum.
inline Pair exact_difference(Lanes x, Lanes y) {
  const Lanes head = x - y;
  const Lanes y_taken = x - head;
  return {head, (x - (head + y_taken)) + (y_taken - y)};
}

// x + y, with the rounded sum as the head. Requires that x is a multiple of ulp(y).
inline Pair exact_sum(Lanes x, Lanes y) {
  const Lanes head = x + y;
  return {head, y - (head - x)};
}

// A double whose last 27 bits are zero has at most 26 significant ones.
inline constexpr std::uint64_t last_27_bits = (std::uint64_t{1} << 27) - 1;
inline constexpr LaneBits leading_26{~last_27_bits, ~last_27_bits};

// Rounds x to a multiple of 2^27 ulps, so that each part has at most 26 significant bits. It works
// on the bits, because splitting by multiplication goes wrong when that product is fused.
inline Pair halves(Lanes x) {
  constexpr LaneBits half_step{1 << 26, 1 << 26};
  const auto head = portable::bit_cast<Lanes>((bits_of(x) + half_step) & leading_26);
  return {head, x - head};
}

// x * y, with the rounded product as the head. Exact if that is finite and at least `tiny`.
inline Pair exact_product(Lanes x, Lanes y) {
  if constexpr (has_fma) {
    const Lanes head = x * y;
    return {head, Lanes{std::fma(x[0], y[0], -head[0]), std::fma(x[1], y[1], -head[1])}};
  } else {
    // Products of halves fit in 52 bits. In units of g, the two middle ones are multiples of 2^27
    // and at most 2^79, so their sum is exact. upper.tail and the last product are at most 2^52, so
    // their sum is exact too.
    const Pair p = halves(x);
    const Pair q = halves(y);
    const Pair upper = exact_sum(p.head * q.head, p.head * q.tail + p.tail * q.head);
    return exact_sum(upper.head, upper.tail + p.tail * q.tail);
  }
}

// L - R, where L and R are the lanes of x * y. To first order, the error is at most
// 2u * |L - R| + 2u^2 * (|L| + |R|).
//
// The difference of the leading parts is at most |L - R| + u * (|L| + |R|), that of the tails at
// most u * (|L| + |R|), and the result about |L - R|. Each of the three is rounded once.
inline double product_difference(Lanes x, Lanes y) {
  const auto [head, tail] = exact_product(x, y);
  if constexpr (has_fma) {
    return std::fma(x[0], y[0], -head[1]) - tail[1];
  } else {
    return (head[0] - head[1]) + (tail[0] - tail[1]);
  }
}

}  // namespace seamfuzz::adaptive
