// The kernel headers under the standard and the flags of game engines.
#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

class Cpp17 : public Program, public testing::WithParamInterface<std::string> {
 protected:
  // Also includes each header that `find` selects with this filter.
  std::string compile_line(const std::string& filter, const std::string& flags) const {
    return R"(find "$SOURCE/kernels/seamfuzz" -name '*.hpp' )" + filter +
           R"( -printf '#include <seamfuzz/%P>\n' >all.hpp && test -s all.hpp && )" + GetParam() +
           " -std=c++17 -Wall -Wextra -Wpedantic -Werror -include all.hpp " + flags +
           R"( -I"$SOURCE/kernels" -I"$SOURCE/values" "$SOURCE/tests/cli/kernels/cpp17_check.cpp")";
  }
};

INSTANTIATE_TEST_SUITE_P(, Cpp17, testing::Values("g++", "clang++"),
                         [](const auto& test) { return test.param == "g++" ? "gcc" : "clang"; });

TEST_P(Cpp17, EveryHeaderCompilesAndTheAlgorithmsAreRight) {
  const Outcome outcome = shell(compile_line("", "-DWITH_BOOST") + " && ./a.out");
  EXPECT_EQ(outcome.out, "0 wrong\n") << outcome.err;
}

TEST_P(Cpp17, OnlyBoostNeedsExceptionsOrRtti) {
  const Outcome outcome = shell(compile_line("! -name exact.hpp ! -name dyadic.hpp",
                                             "-fno-exceptions -fno-rtti -fsyntax-only"));
  EXPECT_EQ(outcome.code, 0) << outcome.err;
}

}  // namespace
}  // namespace seamfuzz::test
