// The sweep's short cuts, each against the plain way to the same answer.
#include <gmock/gmock.h>

#include "fuzz/cases/order.hpp"
#include "fuzz/engines/sweep.hpp"
#include "fuzz/generators/stream.hpp"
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
    ASSERT_EQ(exponent_of(x), std::ilogb(x));
    ASSERT_EQ(times_power_of_two(x, exponent), std::ldexp(x, exponent));
  }
}

TEST(ShortCuts, BoundsAreBoundsInEveryType) {
  for (const Type type : {Type::f32, Type::f64, Type::i64, Type::q16}) {
    for (const Conditions& conditions : {within(1000), Conditions{full_range(type)}}) {
      const Target target = builtin("exact", type, "orient", conditions).at(0);
      Canvas canvas(target, 1);
      Case input;
      for (int i = 0; i < 5000; ++i) {
        ASSERT_TRUE(generate(canvas, input));
        const std::vector<P>& p = input.points;
        ASSERT_GT(oracle::above_height(p[0], p[1], p[2]), oracle::height(p[0], p[1], p[2]));
        ASSERT_LE(least_written_length(type, p), written_length(type, p, SIZE_MAX));
      }
    }
  }
}

TEST(ShortCuts, ASweepKeepsWhatExactDepthsWouldKeep) {
  constexpr std::uint64_t cases = 2000 * sweep_batch_size;
  const Target target = builtin("float", Type::f32, "orient").at(0);
  Exchange exchange;
  Workbench quick(target, exchange, Isolation::none, 1);
  sweep(quick, {.cases = cases});

  Workbench plain(target, exchange, Isolation::none, 1);
  Stream stream(plain.canvas);
  std::vector<Case> batch(sweep_batch_size);
  std::vector<std::string_view> families(batch.size());
  while (plain.tally.cases() < cases) {
    ASSERT_EQ(stream.fill(batch, families), batch.size());
    ASSERT_TRUE(
        std::ranges::all_of(batch, [&](const Case& input) { return target.admits(input); }));
    auto family = families.begin();
    plain.judge.run(batch, [&](const Trial& trial) { plain.tally.count(trial, *family++); });
  }
  EXPECT_GT(plain.tally.results().runs[0].families.at("neighbours"), 0U);
  EXPECT_EQ(quick.tally.results(), plain.tally.results());
}

}  // namespace
}  // namespace seamfuzz::test
