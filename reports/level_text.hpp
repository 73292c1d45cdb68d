// What `seamfuzz level` prints, and the words that the other formats share with it.
#pragma once

#include "reports/text.hpp"

namespace seamfuzz::reports {

std::string level_text(const LevelSurvey& level, const Style& style);
std::string level_text(const ColourSurvey& level, const Style& style);

// "crack", "unwelded vertex"
std::string_view defect_noun(Defect defect);

// "2 cracks and 1 flat face". Empty if there is no fault.
std::string faults_phrase(const DataFaults& faults);

// "E1M1, linedef 12 and linedef 40", printable.
std::string place_text(const Place& place);

// How many of the level's seams were visited, and what is wrong with its data. Empty without one.
std::vector<std::string> level_remarks(const Results& results);

}  // namespace seamfuzz::reports
