#include <gmock/gmock.h>

#include "tests/support/harness.hpp"

SEAMFUZZ_KERNEL(kernel, "declared", std::int32_t) {
  kernel.range(4096);
  kernel.segments([](auto, auto, auto, auto) { return true; })
      .method("yes")
      .boundary(seamfuzz::Boundary::open);
  kernel.orient(
      [](auto a, auto b, auto c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); });
}

namespace seamfuzz::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Adapter, TheMacroFillsTheExportedTable) {
  const std::vector<fuzz::Function> functions = fuzz::load_functions(*seamfuzz_table(), nullptr);
  ASSERT_EQ(functions.size(), 2);
  EXPECT_EQ(functions[0].name.id(), "declared:i32/orient");
  EXPECT_EQ(functions[0].range, (Range{-4096, 4096}));
  EXPECT_EQ(functions[1].name.id(), "declared:i32/segments:yes");
  EXPECT_TRUE(functions[1].yes_or_no);
  EXPECT_EQ(functions[1].conventions.boundary, Boundary::open);
  EXPECT_THAT(kinds_in(campaign({make_target(functions[0], within(4096))}, 5000)),
              testing::IsEmpty());
}

TEST(Adapter, TwoFunctionsOfOneNameAreRefused) {
  const auto twice = [](auto kernel) {
    for (int i = 0; i < 2; ++i) kernel.orient([](Point2d, Point2d, Point2d) { return 0; });
  };
  EXPECT_THAT([&] { target_of(twice); },
              ThrowsMessage<std::runtime_error>(HasSubstr("test:f64/orient is given twice")));
}

TEST(Adapter, AnotherAbiVersionIsRefused) {
  const abi::Table future{abi::version + 1, 0, nullptr};
  EXPECT_THAT([&] { fuzz::load_functions(future, nullptr); },
              ThrowsMessage<std::runtime_error>(HasSubstr("ABI version")));
}

TEST(Adapter, WholeNumberWallsAreNeverGivenAFraction) {
  const Target target = target_of([](auto kernel) {
    kernel
        .orient([](Point2d a, Point2d b, Point2d c) {
          for (const double x : {a.x, a.y, b.x, b.y}) {
            if (x != std::rint(x) || std::abs(x) > 500) throw std::domain_error("not a wall");
          }
          return c.x == std::rint(c.x) ? 0 : NAN;
        })
        .whole_walls(500);
  });
  const Names kinds = kinds_in(campaign({target}, 3000));
  EXPECT_THAT(kinds, testing::Not(testing::Contains("crash")));
  EXPECT_THAT(kinds, testing::Contains("non-finite")) << "the query is fractional";
}

}  // namespace
}  // namespace seamfuzz::test
