// What the algorithms need from a kernel, and the few helpers that follow from it.
#pragma once

#include <seamfuzz/kernels/portable.hpp>
#include <seamfuzz/values.hpp>

#include <type_traits>
#include <utility>

namespace seamfuzz {

template <class K>
using PointOf = Point<typename K::Coordinate>;
template <class K>
using PointsOf = Points<typename K::Coordinate>;

template <class K>
using Point3Of = Point3<typename K::Coordinate>;
template <class K>
using TriangleOf = Triangle3<typename K::Coordinate>;

namespace concepts_detail {

template <class K>
using Number = typename K::Number;
template <class K>
using Orient = decltype(std::declval<const K&>().orient(
    std::declval<PointOf<K>&>(), std::declval<PointOf<K>&>(), std::declval<PointOf<K>&>()));
template <class K, class Vector = Point<Number<K>>&>
using Cross =
    decltype(std::declval<const K&>().cross(std::declval<Vector>(), std::declval<Vector>()));
template <class K>
using CrossIsNumber = std::enable_if_t<std::is_same_v<Cross<K>, Number<K>>>;
template <class K>
using Quotient = decltype(std::declval<Number<K>&>() / std::declval<Number<K>&>());

}  // namespace concepts_detail

// A kernel decides turns: orient(a, b, c) gives a Turn. Crossings and hulls are written once on top
// of it.
//
// Laws, which an inexact kernel may break:
//   rotate  orient(a, b, c) == orient(b, c, a)
//   swap    orient(a, b, c) is the opposite of orient(b, a, c)
//
// Requires finite coordinates.
template <class K>
SEAMFUZZ_CONCEPT Kernel = std::is_same_v<portable::Detected<concepts_detail::Orient, K>, Turn>;

// A kernel that also gives values: cross(u, v) is u.x * v.y - u.y * v.x in its own arithmetic.
// Its Number is made from a coordinate, is zero by default, and has + - * < <= and ==. It also has
// either / or a function ratio(n, d) that gives a double.
template <class K>
SEAMFUZZ_CONCEPT NumberKernel = (Kernel<K> &&
                                 portable::is_valid<concepts_detail::CrossIsNumber, K>);

// A number kernel that divides. The others cross-multiply.
template <class K>
SEAMFUZZ_CONCEPT DividingKernel = (NumberKernel<K> &&
                                   portable::is_valid<concepts_detail::Quotient, K>);

// A kernel that has square roots and angles.
template <class K>
SEAMFUZZ_CONCEPT FloatingKernel =
    (NumberKernel<K> && portable::floating_point<portable::Detected<concepts_detail::Number, K>>);

// The turn that a cross product stands for. NaN is neither left nor right.
template <class Number>
constexpr Turn turn_of(const Number& cross) {
  if (Number{} < cross) return Turn::left;
  return cross < Number{} ? Turn::right : Turn::collinear;
}

// The point of f(a.x, b.x), f(a.y, b.y) and so on, called in that order.
template <class T, class F>
constexpr auto combine(const Point<T>& a, const Point<T>& b, F f) {
  return Point<decltype(f(a.x, b.x))>{f(a.x, b.x), f(a.y, b.y)};
}
template <class T, class F>
constexpr auto combine(const Point3<T>& a, const Point3<T>& b, F f) {
  return Point3<decltype(f(a.x, b.x))>{f(a.x, b.x), f(a.y, b.y), f(a.z, b.z)};
}

template <class N>
constexpr N squared_length(const Point<N>& v) {
  return v.x * v.x + v.y * v.y;
}
template <class N>
constexpr N squared_length(const Point3<N>& v) {
  return v.x * v.x + v.y * v.y + v.z * v.z;
}

// to - from, in the kernel's arithmetic.
template <class K>
constexpr Point<typename K::Number> difference(PointOf<K> to, PointOf<K> from) {
  using Number = typename K::Number;
  return {Number(to.x) - Number(from.x), Number(to.y) - Number(from.y)};
}

// Twice the signed area of the triangle a b c, in the kernel's arithmetic.
template <class K>
constexpr typename K::Number cross(const K& kernel, PointOf<K> a, PointOf<K> b, PointOf<K> c) {
  return kernel.cross(difference<K>(b, a), difference<K>(c, a));
}

// Whether n / d lies in [0, 1]. Requires that d is not zero.
template <SEAMFUZZ_TYPE(NumberKernel) K>
constexpr bool in_unit_interval(const typename K::Number& n, const typename K::Number& d) {
  using Number = typename K::Number;
  if constexpr (DividingKernel<K>) {
    const Number t = n / d;
    return Number{} <= t && t <= Number(1);
  } else {
    return Number{} < d ? Number{} <= n && n <= d : d <= n && n <= Number{};
  }
}

// Whether p lies in the closed axis-aligned box that a and b span. Exact for every type.
template <class T>
constexpr bool in_box(Point<T> p, Point<T> a, Point<T> b) {
  const auto between = [](T v, T from, T to) {
    return (from <= v && v <= to) || (to <= v && v <= from);
  };
  return between(p.x, a.x, b.x) && between(p.y, a.y, b.y);
}

}  // namespace seamfuzz
