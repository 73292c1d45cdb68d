// The judges of polygons, areas and hulls catch a broken kernel, and pass a right one.
#include <gmock/gmock.h>

#include "tests/support/answers.hpp"
#include "tests/support/harness.hpp"

namespace seamfuzz::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using Outline = std::vector<Point2d>;

TEST(PolygonJudge, CatchesARayThatCountsAVertexTwice) {
  const Target careless = target_of([](auto kernel) {
    kernel
        .point_in_polygon([](Point2d p, Points2d ring) {
          bool inside = false;
          for (std::size_t i = 0; i < ring.size(); ++i) {
            inside ^= meet(p, {2000, p.y}, ring[i], ring.after(i));
          }
          return inside;
        })
        .boundary(Boundary::half_open)
        .even_odd_fill();
  });
  EXPECT_THAT(verdict_on(careless, {{{1, 0}, {0, -4}, {4, 0}, {0, 4}}}),
              ElementsAre("wrong-answer"));
  EXPECT_THAT(verdict_on(careless, {{{1, 1}, {0, -4}, {4, 0}, {0, 4}}}), IsEmpty());
}

TEST(PolygonJudge, TheFillRuleIsAConvention) {
  const Case pentagram{{{0, 0}, {0, 10}, {-6, -8}, {10, 3}, {-10, 3}, {6, -8}}};
  const auto even_odd = [](bool declared_so) {
    return target_of([=](auto kernel) {
      Declaration& function = kernel.point_in_polygon(oracle::point_in_polygon);
      declared_so ? function.even_odd_fill() : function.non_zero_fill();
    });
  };
  EXPECT_THAT(verdict_on(even_odd(true), pentagram), IsEmpty());
  EXPECT_THAT(verdict_on(even_odd(false), pentagram), ElementsAre("wrong-answer"));
  EXPECT_THAT(verdict_on(builtin("double", Type::f64, "point-in-polygon:winding").at(0), pentagram),
              IsEmpty());
}

TEST(PolygonJudge, BlamesARepeatedVertexOnlyWhenItIsTheCause) {
  const auto by = [](auto f) {
    return target_of([=](auto kernel) {
      kernel.point_in_polygon(f).boundary(Boundary::closed).even_odd_fill();
    });
  };
  const Case input{{{1, 1}, {0, 0}, {9, 0}, {9, 0}, {0, 9}}};
  EXPECT_THAT(
      verdict_on(by([](Point2d, Points2d ring) { return !fuzz::has_zero_length_edge(ring); }),
                 input),
      ElementsAre("degenerate"));
  EXPECT_THAT(verdict_on(by([](Point2d, Points2d) { return false; }), input),
              ElementsAre("wrong-answer"));
}

template <class T = double, class F>
Target area_by(F f, const Conditions& conditions = within(1000)) {
  return target_of<T>([&](auto kernel) { kernel.area(f).left_is_positive().plain_area(); },
                      conditions);
}

const Case square{{{0, 0}, {4, 0}, {4, 4}, {0, 4}}};

TEST(AreaJudge, CatchesALostSignAndAWrongValue) {
  EXPECT_THAT(verdict_on(area_by([](Points2d ring) { return oracle::area(ring); }), square),
              IsEmpty());
  EXPECT_THAT(
      verdict_on(area_by([](Points2d ring) { return std::abs(oracle::area(ring)); }), square),
      ElementsAre("inaccurate", "permutation", "wrong-answer"));
  const Target doubled = area_by([](Points2d ring) { return oracle::area(ring, 2); });
  EXPECT_THAT(verdict_on(doubled, square), ElementsAre("inaccurate"));
  EXPECT_DOUBLE_EQ(depth_on(doubled, square, Kind::inaccurate), 2);
}

TEST(AreaJudge, AValueMayBeOffByThePerimeterTimes64Ulps) {
  // An ulp of 4 is 2^-50, and the perimeter is 16.
  const auto off_by = [](double error) {
    return area_by([=](Points2d ring) { return oracle::area(ring) + error; });
  };
  EXPECT_THAT(verdict_on(off_by(16 * 60 * 0x1p-50), square), IsEmpty());
  EXPECT_THAT(verdict_on(off_by(16 * 68 * 0x1p-50), square), ElementsAre("inaccurate"));
  EXPECT_THAT(verdict_on(off_by(0x1p-60), {{{0, 0}, {1, 1}, {3, 3}}}),
              Contains("missed-collinear"));
}

TEST(AreaJudge, SkipsATrueValueThatTheReturnTypeCannotHold) {
  const Target narrow =
      area_by([](Points2d ring) { return static_cast<float>(oracle::area(ring)); },
              {fuzz::full_range(Type::f64)});
  EXPECT_THAT(verdict_on(narrow, {{{0, 0}, {1e30, 0}, {0, 1e30}}}), ElementsAre("skipped"));
  EXPECT_THAT(verdict_on(narrow, {{{0, 0}, {1e-30, 0}, {0, 1e-30}}}), ElementsAre("skipped"));
  const Results results = campaign({narrow}, 3000);
  EXPECT_THAT(kinds_in(results), IsEmpty());
  EXPECT_GT(results.runs.at(0).skipped, 0);
}

// The corners (0,0) (8,0) (8,8) (0,8), a point on an edge, and one inside.
const Case cloud{{{0, 0}, {8, 8}, {4, 0}, {8, 0}, {3, 6}, {0, 8}}};

Target hull_of(const Outline& answer, bool keeps_collinear = false) {
  return target_of([&](auto kernel) {
    Declaration& function =
        kernel.hull([=](Points2d) { return answer; }).counter_clockwise_hull().first_once();
    keeps_collinear ? function.keeps_collinear() : function.drops_collinear();
  });
}

TEST(HullJudge, PassesTheCornersFromAnyStart) {
  EXPECT_THAT(verdict_on(hull_of({{8, 8}, {0, 8}, {0, 0}, {8, 0}}), cloud), IsEmpty());
}

TEST(HullJudge, MeasuresALostCornerAndADent) {
  EXPECT_DOUBLE_EQ(depth_on(hull_of({{0, 0}, {8, 0}, {8, 8}}), cloud, Kind::wrong_answer),
                   std::sqrt(32));
  EXPECT_EQ(depth_on(hull_of({{0, 0}, {8, 0}, {8, 8}, {3, 6}, {0, 8}}), cloud, Kind::wrong_answer),
            2);
}

TEST(HullJudge, CatchesRepeatsStraightCornersStrangersAndWrongOrder) {
  EXPECT_THAT(verdict_on(hull_of({{0, 0}, {8, 0}, {8, 0}, {8, 8}, {0, 8}}), cloud),
              ElementsAre("degenerate"));
  const Outline with_straight{{0, 0}, {4, 0}, {8, 0}, {8, 8}, {0, 8}};
  EXPECT_THAT(verdict_on(hull_of(with_straight), cloud), ElementsAre("missed-collinear"));
  EXPECT_THAT(verdict_on(hull_of(with_straight, true), cloud), IsEmpty());
  for (const Outline& bad :
       {Outline{{0, 0}, {5, 0}, {8, 0}, {8, 8}, {0, 8}}, Outline{{0, 0}, {8, 8}, {8, 0}, {0, 8}},
        Outline{}, Outline(100, Point2d{0, 0})}) {
    EXPECT_THAT(verdict_on(hull_of(bad, true), cloud), ElementsAre("wrong-answer"));
  }
  EXPECT_THAT(verdict_on(hull_of({{0, 0}, {NAN, 0}}), cloud), ElementsAre("non-finite"));
}

Outline exact_hull(Points2d points) {
  Outline corners;
  for (const std::size_t i : oracle::hull(points)) corners.push_back(points[i]);
  return corners;
}

TEST(HullJudge, CatchesAHullThatDependsOnTheInputOrder) {
  const Target forgetful = target_of([](auto kernel) {
    kernel.hull([](Points2d points) { return exact_hull(points.from(1)); })
        .counter_clockwise_hull()
        .drops_collinear()
        .first_once();
  });
  EXPECT_THAT(verdict_on(forgetful, {{{3, 3}, {0, 0}, {8, 0}, {0, 8}}}),
              ElementsAre("permutation", "wrong-answer"));
}

TEST(HullJudge, NeverAccusesAnExactHullThatIsClockwiseClosedAndKeepsCollinearPoints) {
  const auto hull = [](Points2d points) {
    const Outline corners = exact_hull(points);
    Outline result;
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Point2d a = corners[i];
      const Point2d b = Points2d(corners).after(i);
      Outline along;
      std::copy_if(points.begin(), points.end(), std::back_inserter(along),
                   [&](Point2d p) { return (p != b || a == b) && meet(a, b, p, p); });
      std::sort(along.begin(), along.end(),
                [&](Point2d p, Point2d q) { return a < b ? p < q : q < p; });
      result.insert(result.end(), along.begin(), along.end());
    }
    result.push_back(result.front());
    std::reverse(result.begin(), result.end());
    return result;
  };
  const Target target = target_of([&](auto kernel) {
    kernel.hull(hull).clockwise_hull().keeps_collinear().repeats_first().max_vertices(40);
  });
  EXPECT_THAT(kinds_in(campaign({target}, 5000)), IsEmpty());
}

}  // namespace
}  // namespace seamfuzz::test
