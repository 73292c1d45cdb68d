// The adaptive kernel under the compilers and flags of its users.
#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

class AdaptiveFlags : public Program, public testing::WithParamInterface<std::string> {
 protected:
  Outcome compile(const std::string& arguments) const {
    return shell(GetParam() + R"( -std=c++20 -I"$SOURCE" -I"$SOURCE/kernels" -I"$SOURCE/values" )" +
                 arguments);
  }

  void expect_right(const std::string& flags) const {
    const Outcome outcome =
        compile("-O2 -ffp-contract=fast " + flags +
                R"( "$SOURCE/tests/cli/kernels/adaptive_check.cpp" && ./a.out)");
    EXPECT_EQ(outcome.out, "0 wrong\n") << outcome.err;
  }

  void expect_not_compiled(const std::string& flags) const {
    const Outcome outcome = compile(
        flags + R"( -fsyntax-only -xc++ "$SOURCE/kernels/seamfuzz/kernels/adaptive/ieee.hpp")");
    EXPECT_NE(outcome.code, 0) << flags;
    EXPECT_THAT(outcome.err, testing::HasSubstr("seamfuzz::Adaptive is not exact")) << flags;
  }
};

INSTANTIATE_TEST_SUITE_P(, AdaptiveFlags, testing::Values("g++", "clang++"),
                         [](const auto& test) { return test.param == "g++" ? "gcc" : "clang"; });

TEST_P(AdaptiveFlags, IsRightWhenTheCompilerFuses) {
#ifdef __x86_64__
  if (!__builtin_cpu_supports("fma")) GTEST_SKIP() << "this processor has no FMA";
  expect_right("-mfma");
  // The products by halves, and the plain struct, must survive fusing too.
  expect_right("-mfma -U__FMA__ -U__FP_FAST_FMA -DSEAMFUZZ_NO_VECTORS");
#else
  expect_right("");
#endif
}

TEST_P(AdaptiveFlags, RefusesUnsafeArithmetic) {
  write("a.cpp", "#include <seamfuzz/kernels/adaptive.hpp>\n");
  EXPECT_THAT(compile("-ffast-math -E a.cpp -o a.ii").err,
              testing::HasSubstr("not exact under -ffast-math"));
  expect_not_compiled("-Ofast");
  expect_not_compiled("-ffinite-math-only");
#ifdef __x86_64__
  expect_not_compiled("-funsafe-math-optimizations");
  expect_not_compiled("-ffast-math -fno-finite-math-only");
  if (GetParam() != "g++") return;
  expect_not_compiled("-mfpmath=387");
  expect_not_compiled("-fsingle-precision-constant");
  // As g++ 11 has it.
  expect_not_compiled("-funsafe-math-optimizations -U__ASSOCIATIVE_MATH__ -U__NO_SIGNED_ZEROS__");
#endif
}

}  // namespace
}  // namespace seamfuzz::test
