// Exact conversions between a kernel's own points and points of doubles.
#pragma once

#include <seamfuzz/values.hpp>

#include <cstdint>
#include <type_traits>
#include <vector>

namespace seamfuzz::planted {

template <class T>
Point<double> widen(Point<T> p) {
  return {static_cast<double>(p.x), static_cast<double>(p.y)};
}

template <class T>
std::vector<Point<double>> widen(Points<T> points) {
  std::vector<Point<double>> wide(points.size());
  for (std::size_t i = 0; i < points.size(); ++i) wide[i] = widen(points[i]);
  return wide;
}

// Requires a value of T.
template <class T>
T narrow(double x) {
  if constexpr (std::is_same_v<T, Q16>) {
    return {static_cast<std::int32_t>(x * 65536)};
  } else {
    return static_cast<T>(x);
  }
}

template <class T>
std::vector<Point<T>> narrow(Points<double> points) {
  std::vector<Point<T>> own(points.size());
  for (std::size_t i = 0; i < points.size(); ++i) {
    own[i] = {narrow<T>(points[i].x), narrow<T>(points[i].y)};
  }
  return own;
}

}  // namespace seamfuzz::planted
