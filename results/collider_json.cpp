#include "results/json.hpp"
#include "results/json_values.hpp"

namespace seamfuzz {
namespace {

Json spot_json(const Spot& spot) {
  return {{"at", array_of(std::array{spot.at.x, spot.at.y, spot.at.z}, number_json)},
          {"depth", spot.depth}};
}

Json spots_json(const std::vector<Spot>& spots) {
  return {{"depth", spots.empty() ? 0 : spots[0].depth}, {"witnesses", array_of(spots, spot_json)}};
}

Json piece_json(const ColliderPiece& piece) {
  return {{"name", piece.name},
          {"triangles", piece.triangles},
          {"over_limit", piece.is_over_limit},
          {"convex", piece.is_convex()},
          {"flat", piece.is_flat},
          {"dent", piece.dent ? spot_json(*piece.dent) : Json()}};
}

}  // namespace

std::string level_to_json(const ColliderSurvey& survey) {
  return json_text({{"file", survey.model_file},
                    {"collider", survey.collider_file},
                    {"remarks", survey.remarks},
                    {"triangles", survey.model_triangles},
                    {"size", survey.size},
                    {"least_depth", survey.least_depth},
                    {"max_faces", survey.max_faces ? Json(*survey.max_faces) : Json()},
                    {"pieces", array_of(survey.pieces, piece_json)},
                    {"uncovered", spots_json(survey.uncovered)},
                    {"overshoot", survey.overshoot ? spots_json(*survey.overshoot) : Json()}});
}

}  // namespace seamfuzz
