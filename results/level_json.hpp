// Levels within results. Private to results/.
#pragma once

#include "results/json_node.hpp"

namespace seamfuzz {

Json place_json(const Place& place);
Json level_json(const LevelSurvey& level);

Place read_place(const reading::Node& node);
LevelSurvey read_level(const reading::Node& node);

}  // namespace seamfuzz
