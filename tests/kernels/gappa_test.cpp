// Gappa, a proof assistant for rounding errors, confirms the error terms of bounds.hpp.
#include <gtest/gtest.h>
#include <seamfuzz/bounds.hpp>

#include <cstdio>
#include <sstream>

namespace seamfuzz {
namespace {

struct ProofSetting {
  const char* rounding;
  FloatFormat format;
  double reach;
};

void PrintTo(const ProofSetting& setting, std::ostream* out) {
  *out << setting.rounding << " within " << setting.reach;
}

// Whether Gappa proves |expression| <= limit for all coordinates within the reach.
bool proves(const ProofSetting& setting, const std::string& expression, double limit) {
  std::ostringstream script;
  script << std::hexfloat << "@rnd = float<" << setting.rounding << ", ne>;\n"
         << "left = rnd(bx - ax) * rnd(cy - ay); true_left = (bx - ax) * (cy - ay);\n"
         << "right = rnd(by - ay) * rnd(cx - ax); true_right = (by - ay) * (cx - ax);\n{ ";
  for (const char* name : {"ax", "ay", "bx", "by", "cx", "cy"}) {
    script << "|" << name << "| <= " << setting.reach << " -> ";
  }
  script << "|" << expression << "| <= " << limit << " }\n";
  std::FILE* gappa = popen("gappa -Eprecision=200 -Echange-threshold=0 >/dev/null 2>&1", "w");
  std::fputs(script.str().c_str(), gappa);
  return pclose(gappa) == 0;
}

class Gappa : public testing::TestWithParam<ProofSetting> {};
INSTANTIATE_TEST_SUITE_P(, Gappa,
                         testing::Values(ProofSetting{"ieee_32", format_of<float>, 1000},
                                         ProofSetting{"ieee_32", format_of<float>, 1024},
                                         ProofSetting{"ieee_32", format_of<float>, 0x1.4p-10},
                                         ProofSetting{"ieee_64", format_of<double>, 1e9}));

TEST_P(Gappa, ProvesEachTermAndNoSmallerOne) {
  const ProofSetting& setting = GetParam();
  const bounds_detail::Terms t(setting.format, {-setting.reach, setting.reach}, true);
  const std::vector<std::pair<std::string, double>> claims{
      {"rnd(ax) - ax", t.world_length(t.eta)},
      {"rnd(bx - ax) - (bx - ax)", t.world_length(t.delta)},
      {"left - true_left", t.world_area(2 * t.w * t.delta)},
      {"rnd(left) - left", t.world_area(t.product_rounding())},
      {"(left - rnd(right)) - (true_left - true_right)",
       fused_epsilon(setting.format, {-setting.reach, setting.reach}).value()},
  };
  for (const auto& [expression, limit] : claims) {
    EXPECT_TRUE(proves(setting, expression, limit)) << expression << " (is gappa installed?)";
    EXPECT_FALSE(proves(setting, expression, 0.99 * limit)) << expression;
  }
}

}  // namespace
}  // namespace seamfuzz
