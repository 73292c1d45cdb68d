// The faults in a solid's data. docs/levels.md says what each is.
#pragma once

#include "level/survey.hpp"

namespace seamfuzz::level {

// Also those that the survey's rounding adds, if that moves a vertex.
void add_faults_of_solid(const Topology& topology, const SurveyRequest& request, MapSurvey& survey);

}  // namespace seamfuzz::level
