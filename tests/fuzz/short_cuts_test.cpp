// The sweep's short cuts, each against the plain way to the same answer.
#include <gmock/gmock.h>

#include "fuzz/cases/order.hpp"
#include "fuzz/engines/engines.hpp"
#include "fuzz/generators/generator.hpp"
#include "oracle/depth.hpp"
#include "tests/support/harness.hpp"

namespace seamfuzz::test {
namespace {

using namespace fuzz;

TEST(ShortCuts, GiveWhatTheMathsLibraryGives) {
  Random random(1);
  for (int i = 0; i < 100000; ++i) {
    const double x = i % 2 == 0 ? random.sign() * random.scale(0x1p-1074, 0x1p1023)
                                : random.between(-99, 99) / 4.0;
    const int exponent = random.between(-1100, 1100);
    ASSERT_EQ(nearest_whole(x), std::rint(x));
    ASSERT_EQ(exponent_of(x), x == 0 ? -1075 : std::ilogb(x));
    ASSERT_EQ(times_power_of_two(x, exponent), std::ldexp(x, exponent));
  }
  EXPECT_EQ(exponent_of(INFINITY), 1024);
  EXPECT_EQ(exponent_of(NAN), 1024);
}

TEST(ShortCuts, BoundsAreBoundsInEveryType) {
  for (const Type type : {Type::f32, Type::f64, Type::i64, Type::q16}) {
    for (const Conditions& conditions : {within(1000), Conditions{full_range(type)}}) {
      const Target target = builtin("exact", type, "orient", conditions).at(0);
      Sampler sampler(target, 1);
      Case input;
      for (int i = 0; i < 5000; ++i) {
        ASSERT_TRUE(generate(sampler, input));
        const std::vector<Point2d>& p = input.xy();
        ASSERT_GT(oracle::above_height(p[0], p[1], p[2]), oracle::height(p[0], p[1], p[2]));
        ASSERT_LE(least_written_length(type, p), written_length(type, p, SIZE_MAX));
      }
    }
  }
}

TEST(ShortCuts, ASweepKeepsWhatExactDepthsWouldKeep) {
  constexpr std::uint64_t cases = 2000 * sweep_batch_size;
  const Target target = builtin("float", Type::f32, "orient").at(0);
  SharedBatch shared;
  LaneContext quick(target, shared, Isolation::none, 1);
  sweep(quick, {.cases = cases});

  LaneContext plain(target, shared, Isolation::none, 1);
  Stream stream(plain.sampler);
  std::vector<Case> batch(sweep_batch_size);
  std::vector<std::string_view> families(batch.size());
  while (plain.tally.cases() < cases) {
    ASSERT_EQ(stream.fill(batch, families), batch.size());
    ASSERT_TRUE(
        std::ranges::all_of(batch, [&](const Case& input) { return target.admits(input); }));
    auto family = families.begin();
    plain.judge.run(
        batch, [&](const Evaluation& evaluation) { plain.tally.count(evaluation, *family++); });
  }
  EXPECT_EQ(quick.tally.results(), plain.tally.results());
}

}  // namespace
}  // namespace seamfuzz::test
