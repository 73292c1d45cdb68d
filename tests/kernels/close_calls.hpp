// Triples of points that are collinear or nearly so, at every exponent. Needs no library, so that a
// test can also compile it with other compilers and flags.
#pragma once

#include <seamfuzz/values.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <utility>

#include "fuzz/generators/random.hpp"

namespace seamfuzz::test {

template <class T>
using Triple = std::array<Point<T>, 3>;

// Whole points within ±2^bits whose cross product is 0, or as small as their lattice allows.
// Requires bits in [2, 62].
inline Triple<std::int64_t> lattice_triple(fuzz::Random& random, int bits) {
  using P = Point<std::int64_t>;
  const std::int64_t most = std::int64_t{1} << (bits - 1);
  P u{1, 0};
  P v{0, 1};
  if (random.one_in(2)) {
    // Adding a multiple of one vector to the other keeps their cross product at ±1.
    for (;;) {
      const auto k = random.between<std::int64_t>(1, 3);
      const P next{u.x + k * v.x, u.y + k * v.y};
      if (next.x > most || next.y > most) break;
      u = std::exchange(v, next);
    }
  } else {
    const std::int64_t longest = most >> random.between(0, bits - 1);
    const P step{random.between<std::int64_t>(0, longest), random.between(-longest, longest)};
    const auto multiple = [&] {
      const std::int64_t k = random.between(-most / longest, most / longest);
      return P{k * step.x, k * step.y};
    };
    u = multiple();
    v = multiple();
  }
  const P a{random.between(-most, most), random.between(-most, most)};
  Triple<std::int64_t> triple{a, P{a.x + u.x, a.y + u.y}, P{a.x + v.x, a.y + v.y}};
  random.shuffle(triple);
  return triple;
}

template <std::floating_point T>
class CloseCalls {
 public:
  // No coordinate but zero is smaller than `least`.
  explicit CloseCalls(std::uint64_t seed, T least = Limits::denorm_min())
      : random_(seed), least_(least) {}

  Triple<T> next() {
    for (;;) {
      Triple<T> triple = shape();
      // Scaling an axis by a power of two keeps the turn, short of underflow.
      const int x = exponent();
      const int y = random_.one_in(2) ? x : exponent();
      for (Point<T>& p : triple) p = {nudged(std::ldexp(p.x, x)), nudged(std::ldexp(p.y, y))};
      random_.shuffle(triple);
      if (std::ranges::all_of(triple, [&](Point<T> p) { return admits(p.x) && admits(p.y); })) {
        return triple;
      }
    }
  }

 private:
  using Limits = std::numeric_limits<T>;
  static constexpr int digits = Limits::digits;
  static constexpr int top = Limits::max_exponent;

  bool admits(T x) const { return std::isfinite(x) && (x == 0 || std::abs(x) >= least_); }

  // Often where a coordinate, a product or a product's rounding error leaves the type's range.
  int exponent() {
    const int bottom = std::ilogb(least_);
    if (random_.one_in(3)) return random_.between(bottom, top);
    const std::array edges{0, top, top / 2, bottom + digits, bottom / 2 + digits};
    return random_.pick(edges) - random_.between(0, random_.one_in(2) ? 2 : digits);
  }

  // Below 1, with up to `bits` significant bits, which are often all ones or nearly all zeros.
  T fraction(int bits = digits) {
    const std::uint64_t half = std::uint64_t{1} << (bits - 1);
    const std::uint64_t few = random_.below(std::min<std::uint64_t>(half, 4));
    const std::array choices{half + few, 2 * half - 1 - few, half + random_.below(half),
                             random_.below(2 * half)};
    return static_cast<T>(random_.sign()) *
           std::ldexp(static_cast<T>(random_.pick(choices)), -bits);
  }

  T nudged(T x) {
    return random_.one_in(16) ? std::nextafter(x, static_cast<T>(random_.sign()) * Limits::max())
                              : x;
  }

  Triple<T> shape() {
    const std::array spreads{0, 3, digits, 3 * digits, top};
    const int spread = random_.pick(spreads);
    const auto number = [&](int bits) {
      const T value = fraction(bits);
      return std::ldexp(value, -random_.between(0, spread));
    };
    const auto point = [&](int bits) { return Point<T>{number(bits), number(bits)}; };
    switch (random_.below(6)) {
      case 0: {  // rounded onto a line
        const Point<T> a = point(digits);
        const Point<T> b = point(digits);
        const T t = number(digits);
        return {a, b, {a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)}};
      }
      case 1: {  // exactly on a line through the origin, where the differences round
        const int bits = random_.between(1, digits - 1);
        const Point<T> step = point(bits);
        const auto multiple = [&] {
          const T k = number(digits - bits);
          return Point<T>{k * step.x, k * step.y};
        };
        return {multiple(), multiple(), multiple()};
      }
      case 2: {  // two points in line with the origin, and a third that is nearly the origin
        const Point<T> a = point(random_.between(1, digits));
        const T k = static_cast<T>(random_.sign()) * std::ldexp(T{1}, -random_.between(0, 3));
        const int down = -random_.between(digits / 2, 2 * digits + 8);
        return {a, {k * a.x, k * a.y}, {std::ldexp(number(3), down), std::ldexp(number(3), down)}};
      }
      case 3: {  // repeated coordinates, and zeros
        const std::array<T, 4> values{number(digits), number(digits), T{0}, -T{0}};
        const auto any = [&] { return Point<T>{random_.pick(values), random_.pick(values)}; };
        return {any(), any(), any()};
      }
      default: {
        const int bits = random_.between(2, digits);
        const Triple<std::int64_t> whole = lattice_triple(random_, bits);
        const auto scaled = [&](Point<std::int64_t> p) {
          return Point<T>{std::ldexp(static_cast<T>(p.x), -bits),
                          std::ldexp(static_cast<T>(p.y), -bits)};
        };
        return {scaled(whole[0]), scaled(whole[1]), scaled(whole[2])};
      }
    }
  }

  fuzz::Random random_;
  T least_;
};

}  // namespace seamfuzz::test
