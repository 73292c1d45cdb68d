// Measures a map, and finds the faults in its data.
#pragma once

#include "fuzz/level/map.hpp"

namespace seamfuzz::fuzz {

struct SurveyRequest {
  std::size_t listed = 0;  // the most faults of each sort
  std::optional<double> crack_width{};
  std::optional<Type> rounded_to{};
};

MapSurvey survey(const Map& map, const SurveyRequest& request);

}  // namespace seamfuzz::fuzz
