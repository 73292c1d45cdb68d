// Points on segments and in regions: what is a valid region, and what the judges make of broken
// code.
#include <gmock/gmock.h>

#include "fuzz/cases/regions.hpp"
#include "input/pasted_points.hpp"
#include "oracle/region.hpp"
#include "results/diagnoses.hpp"
#include "tests/support/harness.hpp"

namespace seamfuzz::test {
namespace {

using fuzz::Region;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<Point2d> box_ring(double low, double high, bool is_hole = false) {
  if (is_hole) return {{low, low}, {low, high}, {high, high}, {high, low}};
  return {{low, low}, {high, low}, {high, high}, {low, high}};
}

Case region_case(Point2d query, const std::vector<Region>& regions, Scene scene = Scene::none) {
  Case input{{}, scene};
  set_regions(input, query, regions);
  return input;
}

bool is_valid(const Region& region) {
  return oracle::is_valid_region(oracle::rings_of(region_case({}, {region}).xy()));
}

TEST(Regions, AreValidOnlyIfEveryLibraryShouldTakeThem) {
  const std::vector<Point2d> shell = box_ring(0, 9);
  EXPECT_TRUE(is_valid({shell, box_ring(1, 8, true), box_ring(2, 7), box_ring(3, 6, true)}));
  EXPECT_TRUE(is_valid({shell, box_ring(9, 12)}));
  EXPECT_TRUE(is_valid({shell, {{4, 0}, {3, 3}, {5, 3}}}));  // it touches an edge

  EXPECT_FALSE(is_valid({shell, box_ring(1, 8)}));          // an outline in an outline
  EXPECT_FALSE(is_valid({shell, box_ring(10, 12, true)}));  // a hole outside
  EXPECT_FALSE(is_valid({shell, box_ring(5, 12, true)}));   // or across
  EXPECT_FALSE(is_valid({shell, box_ring(0, 5, true)}));    // or along an edge
  EXPECT_FALSE(is_valid({shell, box_ring(1, 8, true), box_ring(2, 7, true)}));  // or in a hole
  EXPECT_FALSE(
      is_valid({shell, box_ring(10, 20), box_ring(1, 8, true)}));      // or after another outline
  EXPECT_FALSE(is_valid({shell, {{4, 0}, {4, 9}, {5, 3}}}));           // it cuts the inside in two
  EXPECT_FALSE(is_valid({shell, {{4, 0}, {5, 3}, {6, 0}, {5, -3}}}));  // it crosses at its corners
}

TEST(Regions, ExactKernelsAgreeWithTheOracle) {
  expect_exact_kernels_agree("point-in-region");
  expect_exact_kernels_agree("point-on-segment");
}

template <class F>
Target region_by(F f, Boundary rule = Boundary::closed) {
  return target_of([=](auto kernel) { kernel.point_in_region(f).boundary(rule); });
}

std::vector<Cause> causes_of(const Target& target) {
  std::vector<Cause> causes;
  for (const Diagnosis& diagnosis : diagnoses_of(campaign({target}, 2000)))
    causes.push_back(diagnosis.cause);
  return causes;
}

// Closed, by exact tests on each ring. With `shrinks`, a hole's boundary goes to the hole.
bool is_in_polygon(Point2d p, RegionRings<double> rings, bool shrinks = false) {
  return std::all_of(rings.begin(), rings.end(), [&](const RegionRing<double>& ring) {
    const Location location = oracle::point_in_polygon(p, ring);
    return location == Location::boundary ? !(ring.is_hole && shrinks)
                                          : (location == Location::inside) != ring.is_hole;
  });
}

TEST(RegionJudge, IgnoredHolesAndPolygonsAreFaultsOfLogic) {
  const auto in_any = [](Point2d p, RegionRings<double> rings) {
    return std::ranges::any_of(rings.polygons(), [&](auto one) { return is_in_polygon(p, one); });
  };
  const auto in_first = [](Point2d p, RegionRings<double> rings) {
    return is_in_polygon(p, rings.polygons()[0]);
  };
  const auto in_outline = [](Point2d p, RegionRings<double> rings) {
    return is_in_polygon(p, {rings.data(), 1});
  };
  EXPECT_THAT(causes_of(region_by(in_any)), IsEmpty());
  EXPECT_THAT(causes_of(region_by(in_first)), ElementsAre(Cause::logic));
  EXPECT_THAT(causes_of(region_by(in_outline)), ElementsAre(Cause::logic));
  EXPECT_THAT(
      causes_of(target_of([=](auto kernel) { kernel.point_in_region(in_first).one_outline(); })),
      IsEmpty());
}

TEST(RegionJudge, AFilledHoleHasOneOwnerForEachPoint) {
  const std::vector<Region> regions{{box_ring(0, 9), box_ring(3, 6, true)}, {box_ring(3, 6)}};
  const auto on = [&](Point2d p) { return region_case(p, regions, Scene::filled_hole); };
  const Target both =
      region_by([](Point2d p, auto rings) { return is_in_polygon(p, rings); }, Boundary::half_open);
  const Target one = region_by([](Point2d p, auto rings) { return is_in_polygon(p, rings, true); },
                               Boundary::half_open);
  const Target neither =
      region_by([](Point2d p, auto rings) { return p.x != 3 && is_in_polygon(p, rings); },
                Boundary::half_open);
  EXPECT_THAT(verdict_on(both, on({3, 4})), ElementsAre("overlap@filled-hole"));
  EXPECT_THAT(verdict_on(one, on({3, 4})), IsEmpty());
  EXPECT_THAT(verdict_on(neither, on({3, 4})), ElementsAre("gap@filled-hole"));
  // On the outer rim a half-open function may say no.
  EXPECT_THAT(verdict_on(neither, on({3, 0})), IsEmpty());
}

TEST(RegionJudge, FloatsLeakAtFilledAndAtTouchingHoles) {
  EXPECT_THAT(kinds_in(campaign(builtin("float", Type::f32, "point-in-region:ray-casting"), 5000)),
              testing::IsSupersetOf({"gap@filled-hole", "gap@touching-hole"}));
}

TEST(SegmentJudge, TellsTheLineFromTheSegmentAndItsEnds) {
  const Target line = target_of([](auto kernel) {
    kernel
        .point_on_segment([](Point2d p, Point2d a, Point2d b) {
          return oracle::orient(a, b, p) == Turn::collinear;
        })
        .boundary(Boundary::open);
  });
  EXPECT_THAT(verdict_on(line, {{{2, 2}, {1, 1}, {3, 3}}}), IsEmpty());
  EXPECT_THAT(verdict_on(line, {{{1, 1}, {1, 1}, {3, 3}}}), Contains("wrong-answer"));
  EXPECT_EQ(depth_on(line, {{{6, 8}, {0, 0}, {3, 4}}}, Kind::wrong_answer), 5);
  EXPECT_THAT(verdict_on(line, {{{6, 8}, {3, 4}, {3, 4}}}), ElementsAre("degenerate"));
}

TEST(PastedRegions, ReadAlikeInEveryForm) {
  const Signature& region = *find_signature("point-in-region");
  const auto read = [&](std::string_view text) {
    return input::read_points(text, region, Type::f64).points;
  };
  const PointList expected = region_case({5, 5}, {{box_ring(0, 9), box_ring(3, 7, true)}}).points;
  for (const std::string_view text :
       {"POINT (5 5) POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0), (3 3, 3 7, 7 7, 7 3, 3 3))",
        "MULTIPOLYGON (((0 0, 9 0, 9 0, 9 9, 0 9, 0 0), (3 3, 7 3, 7 7, 3 7, 3 3)))\nPOINT (5 5)",
        R"({"type": "Point", "coordinates": [5, 5]}
              {"type": "Polygon", "coordinates": [[[0,0],[9,0],[9,9],[0,9],[0,0]], [[3,3],[7,3],[7,7],[3,7],[3,3]]]})",
        "(5, 5) [[(0, 0), (9, 0), (9, 9), (0, 9)], [(3, 3), (7, 3), (7, 7), (3, 7)]]",
        "5,5 0,0 9,0 9,9 0,9 0,0 3,3 3,7 7,7 7,3 3,3"})
    EXPECT_EQ(read(text), expected) << text;
  EXPECT_THROW(read("5,5 0,0 9,0 9,9 0,0 3,3 3,7 7,7"), std::runtime_error);
  EXPECT_THROW(read("POLYGON ((0 0, 9 0, 9 9, 0 0), (3 3, 3 7, 7 7, 3 3))"), std::runtime_error);
  EXPECT_THROW(read("POINT (5 5) POLYGON ((0 0, 9 0, 9 9, 0 0), (3 3, 3 7, 3 3))"),
               std::runtime_error);
}

}  // namespace
}  // namespace seamfuzz::test
