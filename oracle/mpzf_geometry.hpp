// Exact vectors and quotients in CGAL's Mpzf, and their rounding to doubles. Private to the oracle.
#pragma once

#include <CGAL/Mpzf.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

#include "oracle/finite.hpp"
#include "oracle/typed.hpp"

namespace seamfuzz::oracle {

static_assert(std::numeric_limits<long double>::digits >= 64 &&
                  std::numeric_limits<long double>::max_exponent >= 16384,
              "estimates need a long double that is wider than double");

using Number = CGAL::Mpzf;

inline constexpr double largest = std::numeric_limits<double>::max();

// Each point's in turn, all scaled by one positive number.
struct Typed::Coordinates {
  std::vector<Number> all;
  Number scale;
};

struct Vector {
  Number x;
  Number y;
};

inline Vector exact(Point2d p) { return {Number(finite(p.x)), Number(finite(p.y))}; }
inline Vector operator+(const Vector& a, const Vector& b) { return {a.x + b.x, a.y + b.y}; }
inline Vector operator-(const Vector& a, const Vector& b) { return {a.x - b.x, a.y - b.y}; }
inline Vector operator*(const Vector& a, const Number& k) { return {a.x * k, a.y * k}; }
inline Number cross(const Vector& a, const Vector& b) { return a.x * b.y - a.y * b.x; }
inline Number dot(const Vector& a, const Vector& b) { return a.x * b.x + a.y * b.y; }

// Its denominator is positive.
struct Quotient {
  Number top;
  Number bottom = Number(1);
};

// Within 2^-62 of x, relatively. Mpzf's own conversion ends at the range of a double, so x is first
// brought well inside it.
inline long double estimate(const Number& x) {
  if (x.is_zero()) return 0;
  const double head = x.to_double();
  if (std::abs(head) > 0x1p800) return estimate(x * Number(0x1p-960)) * 0x1p960L;
  if (std::abs(head) < 0x1p-800) return estimate(x * Number(0x1p960)) * 0x1p-960L;
  return static_cast<long double>(head) + (x - Number(head)).to_double();
}

// No term here has a degree above 12 in the coordinates, so a long double holds it: 12 * 1074 <
// 16382.
inline long double estimate(const Quotient& q) { return estimate(q.top) / estimate(q.bottom); }

// The nearest double, ties to even.
inline double nearest(const Quotient& q) {
  const auto guess = static_cast<double>(estimate(q));
  if (std::abs(guess) >= largest) return guess;
  const Number twice = q.top + q.top;
  const bool odd = (std::bit_cast<std::uint64_t>(guess) & 1) != 0;
  for (const int direction : {-1, 1}) {
    const double neighbour = std::nextafter(guess, direction * largest);
    const int beyond =
        direction *
        static_cast<int>((twice - (Number(guess) + Number(neighbour)) * q.bottom).sign());
    if (beyond > 0 || (beyond == 0 && odd)) return neighbour;
  }
  return guess + 0.0;
}

// The least double that is at least x, or the largest double.
inline double rounded_up(long double x) {
  if (x >= largest) return largest;
  const auto rounded = static_cast<double>(x);
  return rounded < x ? std::nextafter(rounded, largest) : rounded;
}

// The least double whose square is at least q, or the largest double.
inline double root_up(const Quotient& q) {
  if (q.top.is_zero()) return 0;
  const auto guess = static_cast<double>(std::sqrt(estimate(q)));
  if (guess >= largest) return largest;
  const Number root(guess);
  return root * root * q.bottom < q.top ? std::nextafter(guess, largest) : guess;
}

inline Quotient squared_distance(const Vector& p, const Vector& a, const Vector& b) {
  const Vector edge = b - a;
  const Vector from_a = p - a;
  if (dot(from_a, edge).sign() != CGAL::POSITIVE) return {dot(from_a, from_a)};
  const Vector from_b = p - b;
  if (dot(from_b, edge).sign() != CGAL::NEGATIVE) return {dot(from_b, from_b)};
  const Number twice_area = cross(edge, from_a);
  return {twice_area * twice_area, dot(edge, edge)};
}

// The fraction of the way at which a shot first meets the wall ab. Requires that it does.
inline Quotient first_meeting(const Vector& from, const Vector& to, const Vector& a,
                              const Vector& b) {
  // The ends' heights over the wall's line fall evenly along the shot.
  const Number start = cross(b - a, from - a);
  const Number fall = start - cross(b - a, to - a);
  if (!fall.is_zero()) {
    return fall.sign() == CGAL::POSITIVE ? Quotient{start, fall} : Quotient{-start, -fall};
  }
  // All four points are on one line.
  const Vector shot = to - from;
  const Number nearer = std::min(dot(a - from, shot), dot(b - from, shot));
  return nearer.sign() == CGAL::POSITIVE ? Quotient{nearer, dot(shot, shot)} : Quotient{Number(0)};
}

}  // namespace seamfuzz::oracle
