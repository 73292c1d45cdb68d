// ray_cast, even_odd and exact_twice_area, against the oracle.
#include <gtest/gtest.h>

#include <seamfuzz/algorithms/exact_area.hpp>
#include <seamfuzz/algorithms/intercept.hpp>
#include <seamfuzz/algorithms/point_in_polygon.hpp>
#include <seamfuzz/algorithms/ray_cast.hpp>
#include <seamfuzz/kernels/exact.hpp>

#include <cfloat>
#include <sstream>
#include <vector>

#include "oracle/depth.hpp"
#include "oracle/shots.hpp"
#include "tests/kernels/close_calls.hpp"

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

namespace seamfuzz::cures_test {
namespace {

// Draws points that repeat, lie on one line or nearly do, and are exact as doubles.
template <class T>
class Cures : public testing::Test {
 protected:
  std::vector<Point<T>> draw(std::size_t count) {
    std::vector<Point<T>> points;
    const bool on_grid = random_.one_in(3);
    while (points.size() < count) {
      for (const Point<T> p : on_grid ? grid_triple() : close_triple()) points.push_back(p);
    }
    points.resize(count);
    if (random_.one_in(4)) points.back() = points.front();
    random_.shuffle(points);
    return points;
  }

 private:
  static T whole(std::int64_t n) {
    if constexpr (std::same_as<T, Q16>) {
      return Q16{static_cast<std::int32_t>(n)};
    } else {
      return static_cast<T>(n);
    }
  }

  test::Triple<T> grid_triple() {
    const auto any = [&] {
      return Point<T>{whole(random_.between(-2, 2)), whole(random_.between(-2, 2))};
    };
    return {any(), any(), any()};
  }

  test::Triple<T> close_triple() {
    if constexpr (std::floating_point<T>) {
      return test::CloseCalls<T>(random_.bits()).next();
    } else {
      const auto t = test::lattice_triple(random_, random_.between(2, sizeof(T) == 8 ? 53 : 30));
      const auto point = [&](std::size_t i) { return Point<T>{whole(t[i].x), whole(t[i].y)}; };
      return {point(0), point(1), point(2)};
    }
  }

  fuzz::Random random_{1};
};

using Coordinates = testing::Types<float, double, std::int32_t, std::int64_t, Q16>;
TYPED_TEST_SUITE(Cures, Coordinates, );

template <class T>
std::vector<Point2d> as_doubles(const std::vector<Point<T>>& points) {
  std::vector<Point2d> result;
  result.reserve(points.size());
  for (const auto& p : points)
    result.push_back({static_cast<double>(p.x), static_cast<double>(p.y)});
  return result;
}

std::string as_text(const std::vector<Point2d>& points) {
  std::ostringstream out;
  for (const Point2d p : points) out << std::hexfloat << p.x << ',' << p.y << ' ';
  return out.str();
}

TYPED_TEST(Cures, RayCastGivesTheNearestDoubleToTheTrueFraction) {
  int hits = 0;
  for (int i = 0; i < 10000; ++i) {
    const auto p = this->draw(4);
    const auto q = as_doubles(p);
    const std::optional<double> t = oracle::intercept({q[0], q[1]}, q[2], q[3]);
    ASSERT_EQ(ray_cast(p[0], p[1], p[2], p[3]), t) << as_text(q);
    ASSERT_EQ(ray_cast(p[0], p[1], p[3], p[2]), t) << as_text(q);
    hits += t && *t > 0 && *t < 1 ? 1 : 0;
  }
  EXPECT_GT(hits, 500);
}

TYPED_TEST(Cures, EvenOddAgreesWithTheOracle) {
  int unlike_winding = 0;
  for (std::size_t i = 0; i < 10000; ++i) {
    const auto p = this->draw(4 + i % 9);
    const auto q = as_doubles(p);
    const Adaptive<TypeParam> kernel;
    const auto ring = Points<TypeParam>(p).from(1);
    const Location truth = oracle::point_in_polygon(q[0], Points2d(q).from(1));
    ASSERT_EQ(even_odd(kernel, p[0], ring), truth) << as_text(q);
    unlike_winding += winding(kernel, p[0], ring) != truth ? 1 : 0;
  }
  EXPECT_GT(unlike_winding, 10);
}

TYPED_TEST(Cures, ExactTwiceAreaIsTheNearestDoubleOfTheTrueSign) {
  for (std::size_t i = 0; i < 5000; ++i) {
    const auto p = this->draw(i % 2 == 0 ? 3 : 4 + i % 9);
    const auto q = as_doubles(p);
    const double nearest = oracle::area(q, 2);
    const double least = static_cast<int>(oracle::winding(q)) * DBL_TRUE_MIN;
    ASSERT_EQ(exact_twice_area<TypeParam>(p), nearest != 0 ? nearest : least) << as_text(q);
  }
}

TEST(CuresAtTheLimits, AreExactForIntegersThatNoDoubleHolds) {
  fuzz::Random random(1);
  const auto any = [&] { return static_cast<std::int64_t>(random.bits()) >> random.below(4); };
  const Exact<std::int64_t> exact;
  for (int i = 0; i < 2000; ++i) {
    std::array<Point<std::int64_t>, 4> p{};
    for (auto& point : p) point = {any(), any()};
    if (i % 8 == 0) p[0] = {INT64_MIN, INT64_MAX};
    ASSERT_EQ(ray_cast(p[0], p[1], p[2], p[3]), swept_intercept(exact, p[0], p[1], p[2], p[3]));
    ASSERT_EQ(exact_twice_area<std::int64_t>(p), shoelace(exact, p).value());
  }
}

TEST(CuresAtTheLimits, RayCastRoundsATieToEven) {
  // From 1/2 up, doubles are 2^-53 apart, so an odd number of 2^-54 is halfway between two.
  const auto t_at = [](std::int64_t x) {
    return ray_cast<std::int64_t>({0, 0}, {std::int64_t{1} << 54, 0}, {x, -1}, {x, 2});
  };
  constexpr std::int64_t half = std::int64_t{1} << 53;
  EXPECT_EQ(t_at(half + 1), 0.5);
  EXPECT_EQ(t_at(half + 3), 0.5 + 0x1p-52);
}

TEST(CuresAtTheLimits, RayCastMeetsTheNearerEndOfAWallAlongTheShot) {
  EXPECT_EQ(ray_cast<int>({0, 8}, {0, 0}, {0, -1}, {0, 6}), 0.25);
  EXPECT_EQ(ray_cast<int>({0, 0}, {8, 8}, {2, 2}, {2, 2}), 0.25);
  EXPECT_EQ(ray_cast<int>({1, 1}, {1, 1}, {0, 0}, {2, 2}), 0.0);
  EXPECT_EQ(ray_cast<int>({0, 0}, {1, 1}, {2, 2}, {3, 3}), std::nullopt);
}

TEST(CuresAtTheLimits, ExactTwiceAreaKeepsItsSignBeyondTheRangeOfDoubles) {
  const auto of_legs = [](double x, double y) {
    return exact_twice_area<double>(std::array<Point2d, 3>{{{0, 0}, {x, 0}, {0, y}}});
  };
  EXPECT_EQ(of_legs(DBL_TRUE_MIN, -DBL_TRUE_MIN), -DBL_TRUE_MIN);
  EXPECT_EQ(of_legs(DBL_MAX, 1), DBL_MAX);
  EXPECT_EQ(of_legs(DBL_MAX, -DBL_MAX), -HUGE_VAL);
  // (2^27 - 1)(2^27 + 1) * 2^970 is halfway from the largest double to 2^1024.
  EXPECT_EQ(of_legs(0x1p27 - 1, (0x1p27 + 1) * 0x1p970), HUGE_VAL);
  EXPECT_EQ(exact_twice_area(Points2d(nullptr, 0)), 0);
}

#ifdef __SSE2__
TEST(CuresAtTheLimits, GiveSubnormalResultsUnderFlushToZero) {
  const volatile double near = 0x1p-400;
  const volatile double leg = 0x1p-520;
  const unsigned modes = _mm_getcsr();
  _mm_setcsr(modes | 0x8040);  // flush-to-zero and denormals-are-zero
  const volatile double t = ray_cast<double>({0, 0}, {0x1p640, 0}, {near, -1}, {near, 1}).value();
  const volatile double area =
      exact_twice_area<double>(std::array<Point2d, 3>{{{0, 0}, {leg, 0}, {0, leg}}});
  _mm_setcsr(modes);
  EXPECT_EQ(double{t}, 0x1p-1040);
  EXPECT_EQ(double{area}, 0x1p-1040);
}
#endif

}  // namespace
}  // namespace seamfuzz::cures_test
