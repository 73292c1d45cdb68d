// A level as the source of a campaign's cases.
#pragma once

#include <map>

#include "app/level_file.hpp"
#include "fuzz/functions/target.hpp"
#include "fuzz/seams/seams.hpp"
#include "level/survey.hpp"

namespace seamfuzz::app {

// A function in the plane gets the level as seen from above, and one in space gets it as a solid.
class LevelSource {
 public:
  explicit LevelSource(const LevelChoice& choice);

  // Why the level has nothing for the operation. Empty if it may.
  std::string lacks(const Signature& signature);

  // Whether the type can hold the level's coordinates, and the function take them as walls.
  bool fits(const fuzz::Function& function);

  // The level's range with some room round it, so that a shot can start outside an outer wall.
  // These two require that the function fits.
  Conditions conditions_for(const fuzz::Function& function);
  void attach(fuzz::Target& target);

  // For the report: the faults in the data that was attached, and lines to draw.
  LevelSurvey survey() const;

 private:
  struct View {
    std::shared_ptr<const level::Topologies> whole;
    std::string refusal;  // if there is none
    std::map<Type, level::Extent> extents;
    bool is_attached = false;
  };

  View& view_for(const Signature& signature);
  const level::Extent& extent(const fuzz::Function& function);

  LevelFile file_;
  std::string digest_;
  std::map<std::size_t, View> views_;  // by dimension
  std::map<const Signature*, std::shared_ptr<const fuzz::Seams>> seams_;
};

}  // namespace seamfuzz::app
