#include <gmock/gmock.h>

#include "fuzz/generators/random.hpp"
#include "level/mesh.hpp"
#include "level/survey.hpp"

namespace seamfuzz::level {
namespace {

using Tally = std::map<std::string, std::uint64_t>;

const std::string cube_corners =
    "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nv 0 0 2\nv 2 0 2\nv 2 2 2\nv 0 2 2\n";
const std::string open_cube =
    cube_corners + "f 1 4 3 2\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n";
const std::string cube = open_cube + "f 5 6 7 8\n";

MapSurvey of_solid(const std::string& text, SurveyRequest request = {10}) {
  return survey(Topology(as_solid(read_obj(text), {}).maps.at(0)), request);
}

Tally tally_of(const DataFaults& faults) {
  Tally tally;
  for (const Defect defect : all_defects) {
    if (const std::uint64_t count = faults[static_cast<std::size_t>(defect)].count; count > 0)
      tally[std::string(name(defect))] = count;
  }
  return tally;
}

const DataFault& widest(const MapSurvey& map, Defect defect) {
  return map.faults[static_cast<std::size_t>(defect)].widest.at(0);
}

TEST(Solid, ACubeIsClosedAndWithoutItsLidHasAHole) {
  const MapSurvey whole = of_solid(cube);
  EXPECT_EQ(std::tuple(whole.vertices, whole.edges, whole.faces, whole.rim_edges),
            std::tuple(8U, 18U, 12U, 0U));
  EXPECT_EQ(tally_of(whole.faults), Tally());
  const MapSurvey open = of_solid(open_cube);
  EXPECT_EQ(open.rim_edges, 4);
  EXPECT_EQ(tally_of(open.faults), (Tally{{"holes", 1}}));
  EXPECT_EQ(widest(open, Defect::hole).width, 2.0 * 4 / 8);
}

TEST(Solid, ALidThatIsLiftedALittleIsOneCrackAndNoHole) {
  const MapSurvey map = of_solid(
      open_cube + "o lid\nv 0 0 2.005\nv 2 0 2.005\nv 2 2 2.005\nv 0 2 2.005\nf 9 10 11 12\n");
  EXPECT_EQ(tally_of(map.faults), (Tally{{"cracks", 1}}));
  EXPECT_NEAR(widest(map, Defect::crack).width, 0.005, 1e-15);
  EXPECT_THAT(widest(map, Defect::crack).place.what, testing::HasSubstr("face 6 (line 19) of lid"));
}

TEST(Solid, TwoLayersAndWideGapsAreNoCracks) {
  const std::string wall = "v 0 0 0\nv 2 0 0\nv 2 2 0\nf 1 2 3\n";
  EXPECT_EQ(tally_of(of_solid(wall + "v 0 0 .01\nv 2 0 .01\nv 2 2 .01\nf 4 5 6\n").faults),
            (Tally{{"holes", 2}}));
  const std::string apart = wall + "v 2.1 0 0\nv 4 0 0\nv 2.1 2 0\nf 4 5 6\n";
  EXPECT_EQ(tally_of(of_solid(apart).faults), (Tally{{"holes", 2}}));
  EXPECT_EQ(tally_of(of_solid(apart, {10, 0.2}).faults)["cracks"], 1);
}

TEST(Solid, ATJunctionIsListedAndRoundingOpensIt) {
  const std::string text =
      "v 0 0 0\nv 0 0 200\nv 201 0 200\nv 100.5 0 100\nv 300 0 0\nf 1 3 2\nf 4 1 5\nf 3 4 5\n";
  const MapSurvey map = of_solid(text, {.listed = 10, .rounded_to = Type::i32});
  EXPECT_EQ(tally_of(map.faults), (Tally{{"holes", 1}, {"t_vertices", 1}}));
  EXPECT_EQ(widest(map, Defect::t_vertex).place.at, (Coordinates{100.5, 0, 100}));
  // To (100, 0, 100), which is over the first face.
  EXPECT_EQ(tally_of(map.rounding.value().faults), (Tally{{"overlaps", 2}}));
}

TEST(Solid, FlippedAndFlatFacesAreNamed) {
  const MapSurvey map = of_solid(open_cube + "f 5 6 7\nf 5 8 7\nf 1 1 2\n");
  EXPECT_EQ(map.rim_edges, 0);
  EXPECT_EQ(tally_of(map.faults), (Tally{{"flat", 1}, {"flipped", 1}}));
  EXPECT_EQ(widest(map, Defect::flipped).place.what, "face 7 (line 15)");
}

TEST(Solid, APolygonHasEachFaultOnce) {
  EXPECT_EQ(tally_of(of_solid(open_cube + "f 8 7 6 5\n").faults), (Tally{{"flipped", 1}}));
  EXPECT_EQ(tally_of(of_solid(cube + "f 5 6 7 8\n").faults), (Tally{{"overlaps", 1}}));
}

TEST(Solid, RoundingThatClosesACrackAddsNothing) {
  const MapSurvey map =
      of_solid(open_cube + "v 0 0 2.005\nv 2 0 2.005\nv 2 2 2.005\nv 0 2 2.005\nf 9 10 11 12\n",
               {.listed = 10, .rounded_to = Type::i32});
  EXPECT_EQ(tally_of(map.rounding.value().faults), Tally());
}

TEST(Solid, FacesCrossOnlyIfTheyDoMoreThanTouch) {
  const auto with_spike = [](const std::string& tip) {
    return of_solid(cube + "v 1.5 .5 " + tip + "\nv 1.5 0 9\nv 1.5 1 9\nf 9 10 11\n");
  };
  EXPECT_EQ(tally_of(with_spike("2").faults), (Tally{{"holes", 1}}));
  EXPECT_EQ(tally_of(with_spike("1.75").faults), (Tally{{"crossings", 1}, {"holes", 1}}));
  EXPECT_EQ(widest(with_spike("1.75"), Defect::crossing).width, 0.25);
}

TEST(Solid, APolygonIsCutWithoutFlatFlippedOrOverlappingTriangles) {
  fuzz::Random random(1);
  for (int i = 0; i < 200; ++i) {
    // A skyline on a tilted plane, with many corners in line.
    const int columns = random.between(2, 12);
    std::vector<std::pair<int, int>> ring{{0, 0}, {columns, 0}};
    for (int x = columns; x >= 0; --x) ring.emplace_back(x, random.between(1, 3));
    std::rotate(ring.begin(), ring.begin() + random.between(0, columns), ring.end());
    if (random.one_in(2)) std::ranges::reverse(ring);
    std::string text;
    std::string face = "f";
    for (std::size_t k = 0; k < ring.size(); ++k) {
      const auto [x, y] = ring[k];
      text.append("v ")
          .append(std::to_string(x))
          .append(" ")
          .append(std::to_string(x - 2 * y))
          .append(" ")
          .append(std::to_string(y))
          .append("\n");
      face.append(" ").append(std::to_string(k + 1));
    }
    const MapSurvey map = of_solid(text + face);
    ASSERT_EQ(map.faces, ring.size() - 2);
    ASSERT_EQ(tally_of(map.faults), (Tally{{"holes", 1}})) << text;
  }
}

}  // namespace
}  // namespace seamfuzz::level
