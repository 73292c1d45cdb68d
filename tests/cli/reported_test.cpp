// Coordinates from public bug reports, named by project and thread, and from Kettner et al. (2008).
// Each answer was computed with rationals, on the values as parsed into the type.
#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

struct Report {
  std::string id;
  std::string op;
  std::string type;
  std::string points;
  std::string exact;  // for a hull, its corners' indices in rising order
};

void PrintTo(const Report& report, std::ostream* out) { *out << report.op; }

const std::vector<Report> reports{
    {"geo_640_point_on_line", "orient", "f64", "0.5,1.0 1.0,3.5 0.9,3.0", "right"},
    {"geos_968_covers_point", "orient", "f64", "1,0 0,2 0.9,0.2", "right"},
    {"poly2tri_39_epsilon_dent", "orient", "f64", "0,0 0.5,1e-15 1,0", "right"},
    {"geos_1205_tip_through_edge", "segments", "f64", "2,0 0,2 0,0 0.4,1.6", "cross"},
    {"libgdx_5057_shared_end", "segments", "f32",
     "31.485935,199.49142 35.280785,203.2859 36.99131,204.99626 35.280785,203.2859", "touch"},
    {"godot_86651_t_junction", "segments", "f32", "585,95 581,98 585,105 585,45", "touch"},
    {"matplotlib_11527_overlap", "segments", "f64", "0,1 0,3 0,0 0,4", "overlap"},
    {"geos_1207_on_hypotenuse", "point-in-triangle", "f64", "0.4,1.6 2,0 0,2 2,2", "inside"},
    {"geo_473_collapsed_triangle", "point-in-triangle", "f64", "0.,1.23456 0.,0. 0.,0. 0.,0.",
     "outside"},
    {"geo_921_i32_overflow", "point-in-polygon", "i32",
     "53348922,514780838 43348848,114780793 93348848,214865793 13518848,714848793 "
     "23518848,814780793 63348848,914780793",
     "outside"},
    {"turf_1597_top_edge", "point-in-polygon", "f64",
     "-115.1752799,36.0874526 -115.1752628,36.0873974 -115.1752969,36.0873974 "
     "-115.1752969,36.0874526 -115.1752628,36.0874526",
     "boundary"},
    {"mapnik_3402_small_far_triangle", "area", "f64",
     "-13499697.0366658326,4698431.85179749783 -13499697.1113113686,4698431.85179749783 "
     "-13499697.0366658326,4698431.92644303292",
     "cw"},
    {"geos_581_flat_ring", "area", "f64",
     "29.262792863298348,71.22115103790775 29.26598031986849,71.22202978558047 "
     "29.275379947735576,71.22044935739267 29.29461024331857,71.22741507590429 "
     "29.275379947735576,71.22044935739267 29.26598031986849,71.22202978558047",
     "zero"},
    {"opencv_14521_i32_hull", "hull", "i32",
     "14763,2890 14388,72088 62810,72274 63166,3945 56782,3945 56763,3077 34666,2965 "
     "34547,2953 34508,2866 34429,2965",
     "[0,1,2,3,5,8]"},
    {"box2d_296_near_collinear", "hull", "f32",
     "-1.70082211,-1.43221712 0.5,-0.5 0.104992867,0.97400856 -0.658002853,0.926608086 "
     "-0.994554818,0.165337861",
     "[0,1,2,3,4]"},
    {"geo_1028_f32_rounding", "hull", "f32",
     "813580.3,817846.6 813544.4,817952.9 813529.3,817947.8 813517.7,817943.9 "
     "813462.3,817923.8 813290.44,817857.06",
     "[0,1,2,3,4,5]"},
    {"kettner_a2", "hull", "f64",
     "27.643564356435643,-21.881188118811881 83.366336633663366,15.544554455445542 4,4 "
     "73.415841584158414,8.8613861386138595",
     "[0,1,2]"},
    {"kettner_b1", "hull", "f64",
     "200,49.200000000000003 100,49.600000000000001 -233.33333333333334,50.93333333333333 "
     "166.66666666666669,49.333333333333336",
     "[0,2,3]"},
};

class Reported : public Program, public testing::WithParamInterface<Report> {};
INSTANTIATE_TEST_SUITE_P(, Reported, testing::ValuesIn(reports),
                         [](const auto& test) { return test.param.id; });

std::string as_reported(nlohmann::json answer) {
  if (answer.is_string()) return answer;
  std::sort(answer.begin(), answer.end());
  return answer.dump();
}

TEST_P(Reported, TheOracleAndTheExactKernelsGiveTheTrueAnswer) {
  const Report& report = GetParam();
  const Outcome outcome =
      seamfuzz("check " + report.op + " '" + report.points + "' --json --type " + report.type);
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  const nlohmann::json check = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(as_reported(check["exact"]), report.exact);
  int asked = 0;
  for (const auto& kernel : check["kernels"]) {
    if (kernel["kernel"] != "exact" && kernel["kernel"] != "adaptive") continue;
    ++asked;
    EXPECT_EQ(kernel["right"], true);
    EXPECT_EQ(kernel["order_dependent"], false);
    // Ray casting has no word for the boundary.
    if (kernel["method"] != "ray-casting") {
      EXPECT_EQ(as_reported(kernel["answer"]), report.exact);
    }
  }
  EXPECT_GT(asked, 0);
}

}  // namespace
}  // namespace seamfuzz::test
