// A level as the source of a campaign's cases.
#pragma once

#include <map>

#include "cli/level_file.hpp"
#include "fuzz/functions/target.hpp"
#include "fuzz/level/extent.hpp"
#include "fuzz/level/seams.hpp"

namespace seamfuzz::cli {

class LevelSource {
 public:
  explicit LevelSource(const LevelChoice& choice);

  // Whether the type can hold the level's coordinates, and the function take them as walls.
  bool fits(const fuzz::Function& function);

  // The level's range with some room round it, so that a shot can start outside an outer wall.
  // Requires that it fits.
  Conditions conditions_for(Type type);

  void attach(fuzz::Target& target);

  // For the report: the faults in the data, and lines to draw.
  LevelSurvey survey() const;

 private:
  const fuzz::Extent& extent(Type type);

  std::string path_;
  std::string digest_;
  std::shared_ptr<const fuzz::Level> level_;
  std::map<Type, fuzz::Extent> extents_;
  std::map<fuzz::Subject, std::shared_ptr<const fuzz::Seams>> seams_;
};

}  // namespace seamfuzz::cli
