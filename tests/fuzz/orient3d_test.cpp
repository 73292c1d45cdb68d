#include <gmock/gmock.h>

#include "fuzz/cases/order.hpp"
#include "fuzz/generators/random.hpp"
#include "fuzz/judging/laws.hpp"
#include "oracle/orient3d.hpp"
#include "tests/support/harness.hpp"

namespace seamfuzz::test {
namespace {

using testing::ElementsAre;
using testing::IsSupersetOf;

int plane_sign(Point3d a, Point3d b, Point3d c, Point3d d) {
  return static_cast<int>(oracle::orient3d(std::array{a, b, c, d}));
}

template <class F>
Target orient3d_by(F f) {
  return target_of([&](auto kernel) { kernel.orient3d(f); });
}

Case case_in_space(std::vector<Point3d> points) { return {std::move(points)}; }

TEST(Orient3d, AboveIsWhereTheCrossProductPoints) {
  const Point3d a{0, 0, 0}, b{1, 0, 0}, c{0, 1, 0};
  EXPECT_EQ(plane_sign(a, b, c, {7, 7, 0x1p-1074}), 1);
  EXPECT_EQ(plane_sign(a, c, b, {0, 0, 1}), -1);
  EXPECT_EQ(plane_sign(a, b, c, {1e300, -3, 0}), 0);
  // 0.1 + 0.2 is 0.3 as typed, and more than 0.3 as stored.
  const std::vector<std::string> typed{"0", "0", "0",   "1", "0", "0.1",
                                       "0", "1", "0.2", "1", "1", "0.3"};
  EXPECT_EQ(oracle::orient3d(oracle::Typed(typed, 3)), Sign::zero);
  EXPECT_EQ(plane_sign(a, {1, 0, 0.1}, {0, 1, 0.2}, {1, 1, 0.3}), -1);
}

TEST(Orient3d, DepthIsTheLeastHeightOfTheTetrahedron) {
  // Three heights are 1, and the origin is 1 / sqrt(3) from x + y + z = 1.
  const std::array<Point3d, 4> corner{{{1, 0, 0}, {0, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  EXPECT_DOUBLE_EQ(oracle::orient3d_depth(corner), 1 / std::sqrt(3.0));
  EXPECT_EQ(
      oracle::orient3d_depth(std::array<Point3d, 4>{{{0, 0, 0}, {1, 1, 1}, {2, 2, 2}, {0, 5, 1}}}),
      0);
}

TEST(Orient3d, TheExactKernelsAgreeWithTheOracle) { expect_exact_kernels_agree("orient3d"); }

TEST(Orient3d, FloatsFailInOrderTiesAndSignAndTheCasesShrink) {
  const Results results = campaign(builtin("float", Type::f32, "orient3d"), 3000);
  EXPECT_THAT(kinds_in(results), IsSupersetOf({"permutation", "transitivity", "missed-collinear",
                                               "false-collinear", "wrong-answer"}));
  // Twelve floats as they are drawn take over a hundred characters.
  const Case smallest = fuzz::case_of(finding_in(results, "permutation").smallest, "");
  EXPECT_LT(fuzz::written_length(Type::f32, smallest.points), 40);
}

TEST(Orient3d, FamiliesAreOnThePlaneOrJustOffIt) {
  const Target target = builtin("exact", Type::f64, "orient3d").at(0);
  // One test in eight has a free point.
  EXPECT_GT(share_answering(target, "exactly-coplanar", "coplanar"), 0.7);
  EXPECT_GT(share_answering(target, "axis-aligned", "coplanar"), 0.4);
  EXPECT_LT(share_answering(target, "lattice", "coplanar"), 0.1);
}

TEST(Orient3d, SignsThatNoPointsHaveAreCaught) {
  // Of five points on a floor, four subsets are said to be flat and the fifth not to be.
  const Case floor = case_in_space({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {2, 3, 0}, {5, 2, 0}});
  const auto one_rises = [](Point3d a, Point3d, Point3d, Point3d) { return a.x == 1 ? 1 : 0; };
  EXPECT_THAT(verdict_on(orient3d_by(one_rises), floor),
              ElementsAre("missed-collinear", "transitivity"));
}

TEST(Orient3d, AMirrorImageIsWrongButNeverImpossible) {
  const auto mirrored = [](Point3d a, Point3d b, Point3d c, Point3d d) {
    return -plane_sign(a, b, c, d);
  };
  EXPECT_THAT(kinds_in(campaign({orient3d_by(mirrored)}, 3000)), ElementsAre("wrong-answer"));
}

TEST(Orient3d, TheSignsOfAnySixPointsOfAGridCanBeReal) {
  fuzz::Random random(1);
  for (int i = 0; i < 2000; ++i) {
    std::array<Point3d, 6> p{};
    for (Point3d& point : p)
      point = make_point<Point3d>([&](auto) { return static_cast<double>(random.below(3)); });
    std::vector<int> signs;
    for (const Indices& four : fuzz::subsets(6, 4)) {
      const auto at = [&](std::size_t k) { return p[static_cast<std::size_t>(four[k])]; };
      signs.push_back(plane_sign(at(0), at(1), at(2), at(3)));
    }
    ASSERT_TRUE(fuzz::can_be_real(6, 4, signs));
  }
}

TEST(Orient3d, AFlatTriangleCanBeExcludedAndACaseInThePlaneIsRefused) {
  const Target target =
      target_of([](auto kernel) { kernel.orient3d(plane_sign).no_degenerate_input(); });
  EXPECT_TRUE(target.admits(case_in_space({{0, 0, 0}, {1, 1, 1}, {0, 5, 1}, {2, 2, 2}})));
  EXPECT_FALSE(target.admits(case_in_space({{0, 0, 0}, {1, 1, 1}, {2, 2, 2}, {0, 5, 1}})));
  EXPECT_FALSE(target.admits({{{0, 0}, {1, 0}, {0, 1}, {2, 2}}}));
}

}  // namespace
}  // namespace seamfuzz::test
