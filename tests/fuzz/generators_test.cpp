#include <gmock/gmock.h>

#include <set>

#include "fuzz/generators/generator.hpp"
#include "fuzz/generators/mutator.hpp"
#include "fuzz/mutation/mutation.hpp"
#include "oracle/depth.hpp"
#include "tests/support/harness.hpp"

namespace seamfuzz::test {
namespace {

using fuzz::Sampler;

TEST(Random, IsSplitMix64) {
  // The first outputs for seed 1234567 in Vigna's reference implementation.
  fuzz::Random random(1234567);
  EXPECT_EQ(random.bits(), 6457827717110365317U);
  EXPECT_EQ(random.bits(), 3203168211198807973U);
}

// The share of a family's samples of three points in line that have a property.
template <class Property>
double share(std::string_view family, Type type, const Conditions& conditions, Property property) {
  const Target target = builtin("exact", type, "orient", conditions).at(0);
  Sampler sampler(target, 1);
  int count = 0;
  for (int i = 0; i < 2000; ++i) {
    sampler.begin(*std::ranges::find(fuzz::collinear_locus.families, family, &fuzz::Family::name));
    count += property(sampler.sample(3, 0).locus) ? 1 : 0;
  }
  return count / 2000.0;
}

using Line = std::vector<Point2d>;

bool is_collinear(const Line& p) { return oracle::orient(p[0], p[1], p[2]) == Turn::collinear; }

TEST(Families, LatticeTrianglesAreLongAndHaveACrossProductOfOne) {
  const auto thin_and_long = [](const Line& p) {
    return std::abs(oracle::area(p, 2)) == 1 && std::abs(p[2].x - p[0].x) > 1e8;
  };
  EXPECT_GT(share("lattice", Type::i32, within(1e9), thin_and_long), 0.2);
}

TEST(Families, ExactlyCollinearPointsHaveMixedExponents) {
  EXPECT_GT(share("exactly-collinear", Type::f64, within(1000), is_collinear), 0.9);
  const auto mixed = [](const Line& p) {
    return is_collinear(p) && p[1].x != 0 && std::abs(p[0].x / p[1].x) > 1000;
  };
  EXPECT_GT(share("exactly-collinear", Type::f32, within(1000), mixed), 0.03);
}

TEST(Families, NearLinePointsAreWithinUlpsOfItAndSeldomOnIt) {
  const auto near_miss = [](const Line& p) {
    const double size = std::max({reach(p[0]), reach(p[1]), reach(p[2])});
    return !is_collinear(p) && oracle::height(p[0], p[1], p[2]) <= 32 * ulp(Type::f64, size);
  };
  EXPECT_GT(share("near-line", Type::f64, within(1000), near_miss), 0.8);
}

TEST(Families, ReachEveryScaleOfTheFullRange) {
  const Conditions full{fuzz::full_range(Type::f64)};
  for (const std::string_view family :
       {"near-line", "lattice", "exactly-collinear", "far-and-small"}) {
    EXPECT_GT(share(family, Type::f64, full, [](const Line& p) { return reach(p[0]) < 1e-290; }), 0)
        << family;
    EXPECT_GT(share(family, Type::f64, full, [](const Line& p) { return reach(p[0]) > 1e300; }), 0)
        << family;
  }
}

struct Setting {
  Type type;
  Conditions conditions;
};

const std::vector<Setting> settings{
    {Type::f32, within(1000)},
    {Type::f64, within(1e-3)},
    {Type::f32, {{99990, 100010}}},
    {Type::f64, {{-5e6, -1e6}, 10.0}},
    {Type::i32, {{0, 3}}},
    {Type::q16, within(90)},
    {Type::f32, {fuzz::full_range(Type::f32)}},
    {Type::f64, {fuzz::full_range(Type::f64)}},
    {Type::i64, {fuzz::full_range(Type::i64)}},
};

Case positions_of(Case input, const Target& target) {
  if (target.function.signature->is_direction(1)) input.points.erase(1);
  return input;
}

void expect_in_setting(const Case& input, const Setting& setting) {
  const Range& range = setting.conditions.range;
  const double least = is_float(setting.type) && !range.full
                           ? std::ldexp(range.high, -2 * facts(setting.type).precision)
                           : 0;
  for (const double x : input.points.coordinates()) {
    ASSERT_TRUE(is_value(setting.type, x) && x >= range.low && x <= range.high) << x;
    ASSERT_TRUE(x == 0 || std::abs(x) >= least) << x;
  }
}

TEST(Generator, MakesEveryFamilyAndSceneWithinTheSpace) {
  for (const Setting& setting : settings) {
    for (const Target& target : builtin("exact", setting.type, "", setting.conditions)) {
      SCOPED_TRACE(target.function.name.id() + " up to " +
                   std::to_string(setting.conditions.range.high));
      Sampler sampler(target, 1);
      std::set<std::string_view> families;
      std::set<Scene> scenes;
      Case input;
      for (int i = 0; i < 1000; ++i) {
        families.insert(fuzz::generate(sampler, input).value());
        scenes.insert(input.scene);
        const Case positions = positions_of(input, target);
        expect_in_setting(positions, setting);
        ASSERT_LE(PointSpan(positions.points).width(),
                  setting.conditions.max_edge.value_or(INFINITY));
        fuzz::mutate(sampler, input);
        expect_in_setting(positions_of(input, target), setting);
      }
      for (const fuzz::Family& family : fuzz::locus_of(target.operation->degeneracy()).families) {
        EXPECT_TRUE(families.contains(family.name)) << family.name;
      }
      // A hole seldom fits inside an outline on a grid of a few points.
      if (target.function.signature->has_region() && setting.conditions.range.high == 3) continue;
      for (const fuzz::Layout& layout : target.operation->layouts) {
        EXPECT_TRUE(scenes.contains(layout.scene)) << name(layout.scene);
      }
    }
  }
}

TEST(Generator, MakesRingsOfEveryShapeUpToHundredsOfVertices) {
  const Target target = builtin("exact", Type::f64, "area").at(0);
  Sampler sampler(target, 1);
  std::map<std::string_view, int> simple;
  std::size_t largest = 0;
  int with_repeats = 0;
  Case input;
  for (int i = 0; i < 3000; ++i) {
    const std::string_view family = fuzz::generate(sampler, input).value();
    simple[family] += input.points.size() > 8 && oracle::is_simple(input.xy()) ? 1 : 0;
    largest = std::max(largest, input.points.size());
    with_repeats += fuzz::has_zero_length_edge(input.xy()) ? 1 : 0;
  }
  for (const char* shape : {"convex", "star", "comb", "spiral", "rectilinear"}) {
    EXPECT_GT(simple[shape], 20) << shape;
  }
  EXPECT_GT(largest, 200);
  EXPECT_GT(with_repeats, 100);
}

TEST(Space, AdmitsOnlyValuesOfTheKernelsType) {
  const Target target = builtin("float", Type::f32, "orient").at(0);
  EXPECT_TRUE(target.admits({{{0, 0}, {1, 1}, {0.1F, 2}}}));
  for (const double x : {0.1, 1001.0, 1e-30, static_cast<double>(NAN), HUGE_VAL}) {
    EXPECT_FALSE(target.admits({{{0, 0}, {1, 1}, {x, 2}}})) << x;
  }
}

TEST(Space, MaximumEdgeIsKeptExactly) {
  const fuzz::Space space(Type::f64, {{-10, 10}, 1.0});
  EXPECT_TRUE(space.spans(Line{{0, 0}, {1, 1}}));
  // The difference rounds to 1.
  EXPECT_FALSE(space.spans(Line{{-0x1p-60, 0}, {1, 1}}));
}

TEST(CaseBytes, RoundTripAndRefuseWhatIsCutShort) {
  const Case input{{{0.1, 2}, {3, 4}, {5, 6}, {7, 8}}, Scene::corner, {{2, 3}, {3, 1}}};
  std::vector<std::uint8_t> bytes(fuzz::max_case_bytes);
  bytes.resize(fuzz::encode(input, bytes));
  Case decoded;
  const Target target = builtin("exact", Type::f64, "segments").at(0);
  ASSERT_TRUE(fuzz::decode(bytes, target, decoded));
  EXPECT_EQ(decoded, input);
  for (const std::size_t size : {std::size_t{0}, std::size_t{5}, bytes.size() - 1}) {
    EXPECT_FALSE(fuzz::decode(std::span(bytes).first(size), target, decoded));
  }
}

TEST(Case, RemovingASpokeMergesTwoFacesOfAFan) {
  Case fan{{{0, 0}, {0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}},
           Scene::fan,
           {{1, 2, 3}, {1, 3, 4}, {1, 4, 5}, {1, 5, 2}}};
  fuzz::remove_point(fan, 2, 1);
  EXPECT_EQ(fan, (Case{{{0, 0}, {0, 0}, {0, 1}, {-1, 0}, {0, -1}},
                       Scene::fan,
                       {{1, 2, 3}, {1, 3, 4}, {1, 4, 2}}}));
}

}  // namespace
}  // namespace seamfuzz::test
