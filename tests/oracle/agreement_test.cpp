// The oracle and the exact kernel share no logic, so each checks the other.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <seamfuzz/algorithms/area.hpp>
#include <seamfuzz/algorithms/hull.hpp>
#include <seamfuzz/algorithms/intercept.hpp>
#include <seamfuzz/algorithms/point_in_polygon.hpp>
#include <seamfuzz/algorithms/point_in_triangle.hpp>
#include <seamfuzz/algorithms/segments.hpp>
#include <seamfuzz/kernels/exact.hpp>

#include <array>
#include <cstdio>

#include "oracle/depth.hpp"
#include "oracle/shots.hpp"
#include "oracle/typed.hpp"
#include "values/point_list.hpp"

namespace seamfuzz {
namespace {

template <class T>
T pick(T low, T high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<T>(low, high + 1));
}

// Any finite double, each exponent as likely as any other.
double any_double() {
  return std::ldexp(static_cast<double>(pick<std::int64_t>(-(1LL << 53) + 1, (1LL << 53) - 1)),
                    pick(-1126, 971));
}

// Either unrelated numbers, or a small grid at any scale with some coordinates an ulp off it. The
// grid is full of collinear and repeated points.
std::vector<Point2d> any_points(int count) {
  const bool on_grid = pick(0, 3) > 0;
  const Point2d unit{std::ldexp(1.0, pick(-1074, 1020)), std::ldexp(1.0, pick(-1074, 1020))};
  const auto coordinate = [&](double step) {
    if (!on_grid) return any_double();
    const double x = pick(-3, 3) * step;
    return pick(0, 15) == 0 ? std::nextafter(x, pick(0, 1) == 0 ? -INFINITY : INFINITY) : x;
  };
  std::vector<Point2d> points(static_cast<std::size_t>(count));
  for (Point2d& p : points) p = {coordinate(unit.x), coordinate(unit.y)};
  return points;
}

const Exact<> exact;

RC_GTEST_PROP(OracleAndExact, AgreeOnTurns, ()) {
  const std::vector<Point2d> p = any_points(3);
  RC_ASSERT(oracle::orient(p[0], p[1], p[2]) == exact.orient(p[0], p[1], p[2]));
}

RC_GTEST_PROP(OracleAndExact, FindMultiplesOfOneVectorCollinearAtAnyExponents, ()) {
  const Point2d direction{static_cast<double>(pick(-(1 << 30), 1 << 30)),
                          static_cast<double>(pick(1, 1 << 30))};
  const auto multiple = [&] {
    const int exponent = pick(-1074, 990);
    return Point2d{std::ldexp(direction.x, exponent), std::ldexp(direction.y, exponent)};
  };
  const std::array p{multiple(), multiple(), multiple()};
  RC_ASSERT(oracle::orient(p[0], p[1], p[2]) == Turn::collinear);
  RC_ASSERT(exact.orient(p[0], p[1], p[2]) == Turn::collinear);
}

RC_GTEST_PROP(OracleAndExact, AgreeOnSegments, ()) {
  const std::vector<Point2d> p = any_points(4);
  RC_ASSERT(oracle::segments(p[0], p[1], p[2], p[3]) == four_turns(exact, p[0], p[1], p[2], p[3]));
}

RC_GTEST_PROP(OracleAndExact, AgreeOnTriangles, ()) {
  const std::vector<Point2d> p = any_points(4);
  RC_ASSERT(oracle::point_in_triangle(p[0], p[1], p[2], p[3]) ==
            three_turns(exact, p[0], p[1], p[2], p[3]));
}

RC_GTEST_PROP(OracleAndExact, AgreeOnInterceptsToTheLastBit, ()) {
  const std::vector<Point2d> p = any_points(4);
  RC_ASSERT(oracle::intercept({p[0], p[1]}, p[2], p[3]) ==
            swept_intercept(exact, p[0], p[1], p[2], p[3]));
}

RC_GTEST_PROP(OracleAndExact, AgreeOnPolygonsByBothFillRules, ()) {
  const std::vector<Point2d> p = any_points(pick(4, 10));
  const Points2d ring = Points2d(p).from(1);
  const Location even_odd = oracle::point_in_polygon(p[0], ring);
  const Location non_zero = winding(exact, p[0], ring);
  if (even_odd == Location::boundary) {
    RC_ASSERT(non_zero == Location::boundary);
  } else {
    RC_ASSERT(ray_casting(exact, p[0], ring) == (even_odd == Location::inside));
    RC_ASSERT(non_zero ==
              (oracle::winding_number(p[0], ring) != 0 ? Location::inside : Location::outside));
  }
}

RC_GTEST_PROP(OracleAndExact, AgreeOnAreasToTheLastBit, ()) {
  const std::vector<Point2d> ring = any_points(pick(3, 8));
  RC_ASSERT(oracle::winding(ring) == turn_of(shoelace(exact, ring)));
  RC_ASSERT(oracle::area(ring, 2) == shoelace(exact, ring).value());
}

RC_GTEST_PROP(OracleAndExact, AgreeOnHulls, ()) {
  const std::vector<Point2d> p = any_points(pick(1, 12));
  std::vector<Point2d> corners;
  for (const std::size_t i : oracle::hull(p)) corners.push_back(p[i]);
  RC_ASSERT(corners == monotone_chain(exact, p));
}

RC_GTEST_PROP(TypedNumbers, GiveTheSameAnswersWhenNothingIsRounded, ()) {
  const std::vector<Point2d> p = any_points(4);
  // Both spell a double in full.
  const auto spelled = [](double x) {
    std::array<char, 1000> text{};
    std::snprintf(text.data(), text.size(), pick(0, 1) == 0 ? "%a" : "%.780e", x);
    return std::string(text.data());
  };
  std::vector<std::string> numerals(2 * p.size());
  std::ranges::transform(PointSpan(p).coordinates(), numerals.begin(), spelled);
  const oracle::Typed typed(numerals);
  RC_ASSERT(typed.orient() == oracle::orient(p[0], p[1], p[2]));
  RC_ASSERT(typed.segments() == oracle::segments(p[0], p[1], p[2], p[3]));
  RC_ASSERT(typed.intercept() == oracle::intercept({p[0], p[1]}, p[2], p[3]));
  RC_ASSERT(typed.point_in_polygon() == oracle::point_in_triangle(p[0], p[1], p[2], p[3]));
  RC_ASSERT(typed.area() == oracle::area(p));
  RC_ASSERT(typed.hull() == oracle::hull(p));
  RC_ASSERT(oracle::compare(numerals[0], p[1].x) == (p[0].x > p[1].x) - (p[0].x < p[1].x));
}

RC_GTEST_PROP(OracleAndExact, AgreeThatTheHeightIsRoundedUpToTheNextDouble, ()) {
  const std::vector<Point2d> p = any_points(3);
  const double height = oracle::height(p[0], p[1], p[2]);
  const Dyadic twice_area = cross(exact, p[0], p[1], p[2]);
  Dyadic longest;
  for (std::size_t i = 0; i < 3; ++i) {
    const Point<Dyadic> side = difference<Exact<>>(p[i], p[(i + 1) % 3]);
    longest = std::max(longest, side.x * side.x + side.y * side.y);
  }
  const auto covers = [&](double h) {
    return twice_area * twice_area <= Dyadic(h) * Dyadic(h) * longest;
  };
  RC_ASSERT(covers(height) || height == std::numeric_limits<double>::max());
  RC_ASSERT(height == 0 || !covers(std::nextafter(height, 0.0)));
}

RC_GTEST_PROP(Dyadic, RoundsAsTheHardwareDoes, ()) {
  const double a = any_double();
  const double b = any_double();
  RC_ASSERT((Dyadic(a) * Dyadic(b)).value() == a * b);
  RC_ASSERT((Dyadic(a) - Dyadic(b)).value() == a - b);
  RC_ASSERT(b == 0 || ratio(Dyadic(a), Dyadic(b)) == a / b);
}

TEST(Dyadic, RoundsTiesToEvenAndSeesWhatLiesBeyondThem) {
  const Dyadic half_ulp(0x1p-53);
  EXPECT_EQ((Dyadic(1) + half_ulp).value(), 1);
  EXPECT_EQ((Dyadic(1 + 0x1p-52) + half_ulp).value(), 1 + 0x1p-51);
  EXPECT_EQ((Dyadic(1) + half_ulp + Dyadic(0x1p-500)).value(), 1 + 0x1p-52);
  EXPECT_EQ(ratio(Dyadic(0x1p-1074), Dyadic(2)), 0);
  EXPECT_EQ(ratio(Dyadic(0x3p-1074), Dyadic(-2)), -0x2p-1074);
}

TEST(Exact, TakesWholeNumbersThatNoDoubleHolds) {
  constexpr std::int64_t n = INT64_MAX;
  // n * (n - 2) - (n - 1)^2 = -1.
  EXPECT_EQ(Exact<std::int64_t>{}.orient({0, 0}, {n, n - 1}, {n - 1, n - 2}), Turn::right);
}

}  // namespace
}  // namespace seamfuzz
