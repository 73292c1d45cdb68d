// Which faults in a level's data fail `seamfuzz level`.
#pragma once

#include "results/level.hpp"

namespace seamfuzz::app {

class LevelGate {
 public:
  // From the values of --fail-on. Throws std::runtime_error for one that is unknown, or that such a
  // survey does not look for.
  LevelGate(const std::vector<std::string>& names, bool is_solid, bool is_colour_map);

  // This throws too, if the gate would pass a survey that is not complete.
  bool fails(const LevelSurvey& survey) const;
  bool fails(const ColourSurvey& survey) const;

  bool is_set() const { return !defects_.empty(); }

 private:
  std::vector<Defect> defects_;
};

}  // namespace seamfuzz::app
