// hull3d and the decompositions: what is free, what is a flaw, and how deep it is.
#include <gmock/gmock.h>

#include "fuzz/generators/generator.hpp"
#include "fuzz/judging/judge.hpp"
#include "oracle/hull3d.hpp"
#include "oracle/orient3d.hpp"
#include "oracle/surfaces.hpp"
#include "tests/support/harness.hpp"

namespace seamfuzz::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Cloud = std::vector<Point3d>;
using Rings = std::vector<std::vector<Point2d>>;
using Declare = std::function<void(Declaration&)>;

// Corner i is high on x, y and z by its bits 0, 1 and 2.
Cloud box(Point3d low, Point3d high) {
  Cloud corners;
  for (int i = 0; i < 8; ++i)
    corners.push_back({(i & 1) != 0 ? high.x : low.x, (i & 2) != 0 ? high.y : low.y,
                       (i & 4) != 0 ? high.z : low.z});
  return corners;
}

std::vector<Cloud> quads_of(const Cloud& p) {
  return {{p[0], p[2], p[3], p[1]}, {p[4], p[5], p[7], p[6]}, {p[0], p[1], p[5], p[4]},
          {p[2], p[6], p[7], p[3]}, {p[0], p[4], p[6], p[2]}, {p[1], p[3], p[7], p[5]}};
}

const Cloud cube = box({0, 0, 0}, {6, 6, 6});

Cloud cube_and(Point3d extra) {
  Cloud points = cube;
  points.push_back(extra);
  return points;
}

// The cube, with a pyramid for its top.
std::vector<Cloud> cube_with_top_at(Point3d apex) {
  std::vector<Cloud> faces = quads_of(cube);
  const Cloud top = faces[1];
  faces.erase(faces.begin() + 1);
  for (std::size_t i = 0; i < 4; ++i) faces.push_back({top[i], top[(i + 1) % 4], apex});
  return faces;
}

Target hull_giving(
    const std::vector<Cloud>& faces, const Declare& declare = [](Declaration&) {}) {
  return target_of([&](auto kernel) { declare(kernel.hull3d([faces](auto) { return faces; })); });
}

double hull_depth(const std::vector<Cloud>& faces, const Cloud& points) {
  return depth_on(hull_giving(faces), {points}, Kind::wrong_answer);
}

TEST(Hull3dJudge, WindingPolygonsFlatFacesAndVerticesOnTheSurfaceAreFree) {
  std::vector<Cloud> faces = cube_with_top_at({2, 3, 6});
  faces.push_back({cube[0], cube[1], cube[0]});
  EXPECT_THAT(verdict_on(hull_giving(faces), {cube_and({1, 2, 3})}), IsEmpty());
  for (Cloud& face : faces) std::ranges::reverse(face);
  EXPECT_THAT(verdict_on(hull_giving(faces), {cube}), IsEmpty());
}

TEST(Hull3dJudge, MeasuresLostCornersOvershootAndDents) {
  EXPECT_EQ(hull_depth(quads_of(cube), cube_and({3, 3, 8})), 2);
  EXPECT_EQ(hull_depth(cube_with_top_at({3, 3, 7.5}), cube), 1.5);
  // The apex is 3 down, so each centroid is 1 below the top, and 1 from a side.
  EXPECT_EQ(hull_depth(cube_with_top_at({3, 3, 3}), cube), 1);
  EXPECT_EQ(hull_depth(quads_of(cube), cube_and({3, 3, 6 + 0x1p-50})), 0x1p-50);
}

TEST(Hull3dJudge, ASurfaceMustBeClosedAndGoRoundOnce) {
  std::vector<Cloud> faces = quads_of(cube);
  faces.pop_back();
  EXPECT_EQ(hull_depth(faces, cube), 6);
  faces = quads_of(cube);
  std::ranges::copy(quads_of(cube), std::back_inserter(faces));
  // One volume of 216 too many, over three areas of 216.
  EXPECT_NEAR(hull_depth(faces, cube), 1.0 / 3, 1e-15);
}

TEST(Hull3dJudge, OnlyFlatInputMayBeRefusedOrGetAPolygon) {
  const Cloud square = quads_of(cube)[0];
  EXPECT_THAT(verdict_on(hull_giving({}), {square}), IsEmpty());
  EXPECT_THAT(verdict_on(hull_giving({}), {box({0, 0, 0}, {6, 6, 0x1p-46})}), IsEmpty());
  EXPECT_THAT(verdict_on(hull_giving({}), {box({0, 0, 0}, {6, 6, 0x1p-40})}),
              ElementsAre("wrong-answer"));
  EXPECT_THAT(verdict_on(hull_giving({square}), {square}), IsEmpty());
  EXPECT_THAT(verdict_on(hull_giving({{square[0], square[1], square[2]}}), {square}),
              ElementsAre("degenerate"));
}

TEST(Hull3dJudge, UnderAFaceLimitALossFailsOnlyPastADeclaredShare) {
  const Case house{cube_and({3, 3, 8})};
  const auto limited = [](unsigned faces, std::optional<double> share = {}) {
    return hull_giving(quads_of(cube), [&](Declaration& hull) {
      hull.max_faces(faces);
      if (share) hull.approximate(*share);
    });
  };
  // Nine corners take 14 triangles.
  EXPECT_THAT(verdict_on(limited(13), house), IsEmpty());
  EXPECT_THAT(verdict_on(limited(14), house), ElementsAre("wrong-answer"));
  EXPECT_THAT(verdict_on(limited(5), house), ElementsAre("wrong-answer"));
  EXPECT_THAT(verdict_on(limited(13, 0.25), house), IsEmpty());
  EXPECT_THAT(verdict_on(limited(13, 0.24), house), ElementsAre("wrong-answer"));
  fuzz::judge_alone(limited(13), house, [](const fuzz::Evaluation& evaluation) {
    EXPECT_EQ(evaluation.verdict().loss, 0.25);
  });
  const auto dented =
      hull_giving(cube_with_top_at({3, 3, 3}), [](Declaration& hull) { hull.max_faces(13); });
  EXPECT_THAT(verdict_on(dented, house), ElementsAre("wrong-answer"));
}

TEST(Hull3dJudge, TheLimitAlsoExcusesALossOnFlatInput) {
  const Target limited = hull_giving(quads_of(box({0, 0, 0}, {6, 6, 0x1p-48})),
                                     [](Declaration& hull) { hull.max_faces(12); });
  Cloud points = box({0, 0, 0}, {6, 6, 0x1p-48});
  points.push_back({3, 8, 0});
  EXPECT_THAT(verdict_on(limited, {points}), IsEmpty());
}

TEST(Hull3dJudge, AnIndexOutOfRangeIsACrash) {
  const Target target = target_of([](auto kernel) {
    kernel.hull3d([](auto) { return std::vector{0, 1, -1}; });
  });
  EXPECT_THAT(verdict_on(target, {cube}), ElementsAre("crash"));
}

// A point is a strict corner if it lies in no tetrahedron of the others, flat or not.
bool is_strict_corner(const Cloud& points, std::size_t index) {
  Cloud others = points;
  std::erase(others, points[index]);
  const Point3d p = points[index];
  for (std::size_t i = 0; i < others.size() * others.size() * others.size() * others.size(); ++i) {
    const std::size_t n = others.size();
    const std::array at{i % n, i / n % n, i / n / n % n, i / n / n / n};
    if (!std::ranges::is_sorted(at)) continue;
    const auto [a, b, c, d] =
        std::array{others[at[0]], others[at[1]], others[at[2]], others[at[3]]};
    const std::vector<Triangle3d> faces{{a, c, b}, {a, b, d}, {b, c, d}, {c, a, d}};
    if (oracle::mesh_winding(p, faces) != 0) return false;
  }
  return std::ranges::find(points, p) == points.begin() + static_cast<std::ptrdiff_t>(index);
}

TEST(Hull3dOracle, ItsCornersAreThoseOfTheDefinition) {
  const Target target = builtin("adaptive", Type::f32, "hull3d:quickhull").at(0);
  fuzz::Sampler sampler(target, 1);
  Case input;
  for (int cases = 0; cases < 150;) {
    if (!fuzz::generate(sampler, input) || input.points.size() > 8) continue;
    ++cases;
    std::vector<std::size_t> corners;
    for (std::size_t i = 0; i < input.points.size(); ++i) {
      if (is_strict_corner(input.xyz(), i)) corners.push_back(i);
    }
    ASSERT_EQ(oracle::Hull3d(input.xyz()).corners(), corners);
  }
}

const Case ell{{{0, 0}, {4, 0}, {4, 2}, {2, 2}, {2, 4}, {0, 4}}};
const std::vector<Point2d> foot{{0, 0}, {4, 0}, {4, 2}, {0, 2}};

Target ring_cut_into(
    const Rings& pieces, const Declare& declare = [](Declaration&) {}) {
  return target_of(
      [&](auto kernel) { declare(kernel.decomposition([pieces](auto) { return pieces; })); });
}

TEST(DecompositionJudge, NewVerticesEitherWindingAndFlatPiecesAreFree) {
  const Rings pieces{foot, {{0, 2}, {0, 4}, {2, 4}, {2, 2}}, {{0, 0}, {1, 1}, {2, 2}}};
  EXPECT_THAT(verdict_on(ring_cut_into(pieces, &Declaration::partition), ell), IsEmpty());
}

TEST(DecompositionJudge, OverlapIsAFaultOnlyInAPartition) {
  const Rings pieces{foot, {{0, 0}, {2, 0}, {2, 4}, {0, 4}}};
  EXPECT_THAT(verdict_on(ring_cut_into(pieces), ell), IsEmpty());
  EXPECT_EQ(depth_on(ring_cut_into(pieces, &Declaration::partition), ell, Kind::overlap), 1);
}

TEST(DecompositionJudge, MeasuresEachFlaw) {
  EXPECT_EQ(depth_on(ring_cut_into({foot}), ell, Kind::uncovered), 2);
  EXPECT_EQ(depth_on(ring_cut_into({{{0, 0}, {4, 0}, {4, 4}, {0, 4}}}), ell, Kind::overshoot), 2);
  EXPECT_THAT(verdict_on(ring_cut_into({ell.xy()}), ell), ElementsAre("not-convex", "overshoot"));
  EXPECT_NEAR(depth_on(ring_cut_into({ell.xy()}), ell, Kind::not_convex), std::sqrt(2), 1e-15);
  EXPECT_THAT(verdict_on(ring_cut_into({}), ell), ElementsAre("uncovered"));
  // Its far corner is 2 from the foot, which is half its size.
  EXPECT_THAT(verdict_on(ring_cut_into({foot}, [](Declaration& d) { d.approximate(0.5); }), ell),
              IsEmpty());
}

TEST(DecompositionJudge, SeesASliverThatHoldsNoDouble) {
  const std::vector<Point2d> ring{{0, 0}, {3, 1}, {6, std::nextafter(2.0, 3.0)}, {0, 4}};
  const Target target = ring_cut_into({{ring[0], ring[2], ring[3]}});
  EXPECT_THAT(verdict_on(target, {ring}), ElementsAre("uncovered"));
  // A cut may have rounded onto a vertex.
  EXPECT_THAT(
      verdict_on(ring_cut_into({{ring[0], ring[2], ring[3]}}, &Declaration::cuts_anywhere), {ring}),
      IsEmpty());
}

Case mesh_of_box(const Cloud& corners) {
  Cloud points;
  for (const Cloud& q : quads_of(corners))
    points.insert(points.end(), {q[0], q[1], q[2], q[0], q[2], q[3]});
  return {points};
}

template <class Piece = Cloud>
Target mesh_cut_into(
    const std::vector<Piece>& pieces, const Declare& declare = [](Declaration&) {}) {
  return target_of(
      [&](auto kernel) { declare(kernel.decomposition3d([pieces](auto) { return pieces; })); });
}

Target halves_apart_by(
    double gap, const Declare& declare = [](Declaration&) {}) {
  return mesh_cut_into({box({0, 0, 0}, {3, 6, 6}), box({3 + gap, 0, 0}, {6, 6, 6})}, declare);
}

TEST(Decomposition3dJudge, FindsACrackHoweverThinPast64Ulps) {
  const Case mesh = mesh_of_box(cube);
  EXPECT_THAT(verdict_on(halves_apart_by(0, &Declaration::partition), mesh), IsEmpty());
  EXPECT_THAT(verdict_on(halves_apart_by(0x1p-46), mesh), IsEmpty());
  for (const double gap : {1.0, 0x1p-36})
    EXPECT_NEAR(depth_on(halves_apart_by(gap), mesh, Kind::uncovered), gap / 2, gap / 100);
  EXPECT_THAT(verdict_on(halves_apart_by(1, [](Declaration& d) { d.approximate(0.09); }), mesh),
              IsEmpty());
}

TEST(Decomposition3dJudge, FindsOvershootOverlapAndDents) {
  const Case mesh = mesh_of_box(cube);
  EXPECT_EQ(depth_on(mesh_cut_into({cube_and({3, 3, 8})}), mesh, Kind::overshoot), 2);
  EXPECT_THAT(verdict_on(halves_apart_by(-1), mesh), IsEmpty());
  EXPECT_NEAR(depth_on(halves_apart_by(-1, &Declaration::partition), mesh, Kind::overlap), 0.5,
              0.01);
  std::vector<Triangle3d> dented;
  for (const Cloud& face : cube_with_top_at({3, 3, 3})) {
    for (std::size_t i = 2; i < face.size(); ++i) dented.push_back({face[0], face[i - 1], face[i]});
  }
  EXPECT_THAT(verdict_on(mesh_cut_into(std::vector<std::vector<Triangle3d>>{dented}), mesh),
              ElementsAre("not-convex"));
  EXPECT_THAT(verdict_on(mesh_cut_into({}), mesh), ElementsAre("uncovered"));
}

TEST(Decomposition3dJudge, AdmitsOnlyClosedSurfacesThatFaceAwayFromTheInside) {
  const Target target = mesh_cut_into({cube});
  Case mesh = mesh_of_box(cube);
  std::ranges::reverse(mesh.xyz());
  EXPECT_FALSE(target.admits(mesh));
  mesh = mesh_of_box(cube);
  std::ranges::copy(mesh_of_box(box({1, 1, 1}, {2, 2, 2})).xyz(), std::back_inserter(mesh.xyz()));
  EXPECT_FALSE(target.admits(mesh));
  std::reverse(mesh.xyz().begin() + 36, mesh.xyz().end());
  EXPECT_TRUE(target.admits(mesh));
  mesh.xyz().resize(33);
  EXPECT_FALSE(target.admits(mesh));
}

TEST(Colliders, ExactOnesGetNoFindingOnAnyTypeOrRange) {
  for (const auto& [question, cases] :
       {std::pair("hull3d", 120U), {"decomposition", 200U}, {"decomposition3d", 6U}}) {
    std::vector<Target> targets;
    for (const Type type : {Type::f32, Type::f64, Type::i32, Type::i64, Type::q16}) {
      const bool is_slow = cases < 100;
      const Conditions where =
          is_slow && type == Type::f64 ? within(1e9) : Conditions{fuzz::full_range(type)};
      std::ranges::copy(builtin(is_slow ? "exact" : "adaptive", type, question, where),
                        std::back_inserter(targets));
    }
    const Results results = campaign(targets, cases);
    EXPECT_EQ(kinds_in(results), Names()) << question;
    for (const auto& run : results.runs) EXPECT_EQ(run.skipped, 0) << run.function.id();
  }
}

}  // namespace
}  // namespace seamfuzz::test
