// Coordinates from public bug reports, named by project and thread, and from Kettner et al. (2008).
// Each answer was computed with rationals, on the values as parsed into the type.
#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

struct BugReport {
  std::string id;
  std::string op;
  std::string type;
  std::string points;
  std::string exact;  // for a hull, its corners' indices in rising order
};

void PrintTo(const BugReport& report, std::ostream* out) { *out << report.op; }

const std::vector<BugReport> reports{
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
    {"jscad_1347_flat_pentagon", "hull3d", "f64", "-8,1,0 -7,4,0 -6,5,-2 -7,0,-4 -8,0,-1",
     "[0,1,2,3,4]"},
    {"parry_49_tiny_tetrahedron", "hull3d", "f32",
     "2.3624029e-23,1.3771984e-23,2.2062083e-24 1.3807439e-23,1.8596945e-23,-1.784406e-24 "
     "1.4174896e-23,-3.200329e-24,4.664615e-24 1.3685897e-23,4.6402988e-24,2.2509113e-24",
     "[0,1,2,3]"},
    {"kettner_a2", "hull", "f64",
     "27.643564356435643,-21.881188118811881 83.366336633663366,15.544554455445542 4,4 "
     "73.415841584158414,8.8613861386138595",
     "[0,1,2]"},
    {"kettner_b1", "hull", "f64",
     "200,49.200000000000003 100,49.600000000000001 -233.33333333333334,50.93333333333333 "
     "166.66666666666669,49.333333333333336",
     "[0,2,3]"},
    {"duckdb_spatial_806_level_with_vertex", "point-in-polygon", "f64",
     "-123.1061120,48.144285 11.6742158,48.156714 11.6781624,48.144285 11.6837275,48.1447925",
     "outside"},
    {"shapely_1189_decimal_on_edge", "point-in-polygon", "f64",
     "-0.1,0.1 1.0,1.0 1.0,-1.0 -1.0,-1.0 -1.0,1.0 0.0,0.0", "boundary"},
    {"ts_geometry_24_level_with_vertex", "point-in-triangle", "f64",
     "0.2,0.308 0.153,0.048 0.17,0.7 0.692,0.308", "inside"},
    {"druid_4552_parallel_arrays", "point-in-triangle", "f32", "4,1 1,1 4,4 7,1", "boundary"},
    {"segseg_1_stops_short", "segments", "f64", "-23,-46 -23,22 50,-50 -50,50", "disjoint"},
    {"graham_scan_8_four_points", "hull", "f64",
     "223.25,30 214.66796875,53.6015625 213.79296875,38.6015625 211.41796875,29.2265625",
     "[0,1,3]"},
    {"jts_570_ring_winding", "area", "f64",
     "-90.51024983023109,41.50299067633676 -90.51012823887969,41.50285720667567 "
     "-90.51010891123467,41.502825538523545 -90.51009963239215,41.50279368911433 "
     "-90.51010319964833,41.50273782414724 -90.51017736674304,41.50252996564051 "
     "-90.51031142673386,41.50218344066586 -90.51036115387318,41.50212418280591 "
     "-90.51040028758659,41.50209565855619 -90.51048061265524,41.50206012585747 "
     "-90.51068679376839,41.502022105603054 -90.51074426316445,41.502005938687006 "
     "-90.51079124632464,41.50198718850645 -90.51083567804037,41.501961053868214 "
     "-90.51097779654076,41.501837849312786 -90.51100485751732,41.50182819970854 "
     "-90.51103931751665,41.50182888733242 -90.51105521801526,41.50183569900754 "
     "-90.51106939694992,41.5018491347428 -90.51134616125044,41.502340851290874",
     "cw"},
    {"wlenthe_5_offsets", "orient", "f64",
     "0.499999999,0.500000001 0.500000001,0.499999999 0.5,0.5", "left"},
    {"shapely_1962_point_on_line", "orient", "f64", "0,0 -2,-3 -.1,-.15", "right"},
    {"turf_2539_shared_start", "segments", "f64",
     "-64.4522672777778,53.738182155555506 -64.45201727777784,53.7386266 "
     "-64.4522672777778,53.738182155555506 -64.45223950000003,53.738182155555506",
     "touch"},
    {"godot_41011_shared_end", "segments", "f32", "2,0 2,1 1,0 2,0", "touch"},
    {"godot_54455_t_junction", "segments", "f32", "0,0 1,0 0,-1 0,1", "touch"},
    {"godot_69505_on_left_edge", "point-in-polygon", "f32", "0,1 0,20 100,20 100,0 0,0",
     "boundary"},
    // As reported the first three run clockwise, which negates the answer.
    {"jts_1171_cocircular_as_reported", "incircle", "f64",
     "6.6584,53.583000000000006 6.6576,53.583600000000004 6.657,53.5848 6.6572000000000005,53.5842",
     "outside"},
    {"jts_1171_cocircular_counter_clockwise", "incircle", "f64",
     "6.6576,53.583600000000004 6.6584,53.583000000000006 6.657,53.5848 6.6572000000000005,53.5842",
     "inside"},
    {"delaunator_jl_20_wide_exponents", "incircle", "f64",
     "-2.1805754507765765e45,-9.077393688127387e59 5.60747804973906e23,9.578697981336844e8 "
     "-2.407029693684877e-15,-2.2237653047058956e23 6.899627924251412e-14,3.4680080890995206e58",
     "outside"},
    {"cgal_639_repeated_point", "orient3d", "f64",
     "-0.525731,0,-0.850651 0.850651,-0.525731,0 0,-0.850651,-0.525731 0,-0.850651,-0.525731",
     "coplanar"},
    {"cgal_5511_face_not_flat", "orient3d", "f64",
     "-2.06965,3.12872,-0.0454252 10.8649,-2.46452,-0.0454252 16.4714,10.5006,-0.0484785 "
     "3.53679,16.0938,-0.0484785",
     "below"},
    {"trimesh_1766_shared_diagonal", "segment-triangle", "f32", "0,0,1 0,0,-1 -1,-1,0 -1,1,0 1,1,0",
     "touch"},
    {"geometri_41_coplanar_segment", "segment-triangle", "f64",
     "0.75,0.25,0 0,1,0 0,0,0 1,0,0 1,1,0", "touch"},
    {"three_mesh_bvh_543_grazing", "triangles", "f64",
     "-15.430519104003906,29.432968139648445,-25 -15.430519104003906,29.43296813964843,25 "
     "0,29.432968139648445,-25 -4.854911804199219,36.03794860839844,0.0777292251586914 "
     "-15.430519104003906,29.432968139648438,-1.905876636505127 "
     "-16.118995666503906,26.962722778320312,-2.8487582206726074",
     "meet"},
};

class Reported : public Program, public testing::WithParamInterface<BugReport> {};
INSTANTIATE_TEST_SUITE_P(, Reported, testing::ValuesIn(reports),
                         [](const auto& test) { return test.param.id; });

std::string as_reported(nlohmann::json answer) {
  if (answer.is_string()) return answer;
  std::sort(answer.begin(), answer.end());
  return answer.dump();
}

TEST_P(Reported, TheOracleAndTheExactKernelsGiveTheTrueAnswer) {
  const BugReport& report = GetParam();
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
    // Ray casting has no word for the boundary, a shot answers with its t, and a hull in space
    // with its faces.
    if (kernel["method"] != "ray-casting" && report.op != "segment-triangle" &&
        report.op != "hull3d") {
      EXPECT_EQ(as_reported(kernel["answer"]), report.exact);
    }
  }
  EXPECT_GT(asked, 0);
}

}  // namespace
}  // namespace seamfuzz::test
