// The seven operations, right for all finite doubles. The twins are these functions, and each fault
// departs from them in one way. They share no logic with kernels/ or the oracle.
#pragma once

#include <seamfuzz/values.hpp>

#include <optional>
#include <vector>

namespace seamfuzz::planted {

using P = Point<double>;
using Ring = Points<double>;
using Corners = std::vector<P>;
using Hit = std::optional<double>;
using TurnTest = Turn (*)(P, P, P);

// Zero and NaN are collinear.
template <class Number>
constexpr Turn turn_of(Number cross) {
  return static_cast<Turn>(static_cast<int>(cross > 0) - static_cast<int>(cross < 0));
}

constexpr bool opposed(Turn s, Turn t) { return s != Turn::collinear && s == opposite(t); }

// Whether x is in the closed interval from a to b, or from b to a.
constexpr bool between(double x, double a, double b) {
  return (a <= x && x <= b) || (b <= x && x <= a);
}

namespace exact {

Turn orient(P a, P b, P c);

// (b - a) x (d - c), with the right sign and within a relative 2^-62.
long double cross(P a, P b, P c, P d);

bool on_segment(P p, P a, P b);

// Whether the edge ab crosses the ray from p to the right. An edge holds its lower end only.
bool crosses_ray(P p, P a, P b);

// The signed area, within an ulp.
double area(Ring ring);

// The nearest double to t, so that a further wall never has a smaller one.
Hit intercept(P from, P to, P a, P b);

// These three are right whenever `turn` is.
Contact segments(P a, P b, P c, P d, TurnTest turn = orient);
Location point_in_triangle(P p, P a, P b, P c, TurnTest turn = orient);
Location point_in_polygon(P p, Ring ring, TurnTest turn = orient);

// The strict corners, counter-clockwise.
Corners hull(Ring points);

// The two halves of `hull`: sorting by x and then y, and the monotone chains over sorted points.
Corners sorted(Ring points);
Corners chains(Corners points);

}  // namespace exact
}  // namespace seamfuzz::planted
