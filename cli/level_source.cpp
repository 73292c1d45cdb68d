#include "cli/level_source.hpp"

#include <algorithm>

#include "fuzz/level/outline.hpp"
#include "fuzz/level/survey.hpp"
#include "values/digest.hpp"

namespace seamfuzz::cli {
namespace {

// For all the maps together, which keeps a report to a few megabytes.
constexpr std::size_t faults_listed = 600;
constexpr std::size_t lines_drawn = 100'000;

}  // namespace

LevelSource::LevelSource(const LevelChoice& choice) {
  LevelFile file(choice);
  path_ = file.path;
  std::string identity = digest(file.bytes) + choice.up.value_or("");
  level_ = file.read();
  for (const fuzz::Map& map : level_->maps)
    identity += file.format == fuzz::LevelFormat::wad ? " " + map.name : "";
  digest_ = digest(identity);
}

const fuzz::Extent& LevelSource::extent(Type type) {
  if (!extents_.contains(type)) extents_[type] = fuzz::extent_of(*level_, type);
  return extents_[type];
}

bool LevelSource::fits(const fuzz::Function& function) {
  const Type type = function.name.type;
  const double limit = function.domain.whole_walls.value_or(INFINITY);
  return extent(type).low >= std::max(facts(type).lowest, -limit) &&
         extent(type).high <= std::min(facts(type).highest, limit);
}

Conditions LevelSource::conditions_for(Type type) {
  const fuzz::Extent& size = extent(type);
  const double room =
      std::max((size.high - size.low) / 16, 4 * ulp(type, std::max(-size.low, size.high)));
  // Short numbers read better.
  const double step = std::ldexp(1.0, std::ilogb(room));
  return {.range = {nearest_value(type, (std::floor(size.low / step) - 1) * step),
                    nearest_value(type, (std::ceil(size.high / step) + 1) * step)},
          .level = digest_};
}

void LevelSource::attach(fuzz::Target& target) {
  const fuzz::Subject subject = fuzz::subject_of(*target.function.operation);
  if (!seams_.contains(subject))
    seams_[subject] = std::make_shared<const fuzz::Seams>(level_, subject);
  target.seams = seams_[subject];
  target.seam_count = target.seams->size();
}

LevelSurvey LevelSource::survey() const {
  LevelSurvey survey{path_, level_->format, level_->remarks, {}};
  const auto size_of = [](const fuzz::Map& map) {
    return map.faces_follow_walls ? map.walls.size() : map.walls.size() + map.corners.size();
  };
  std::size_t total = 0;
  for (const fuzz::Map& map : level_->maps) total += size_of(map);
  for (const fuzz::Map& map : level_->maps) {
    survey.maps.push_back(fuzz::survey(map, {faults_listed / level_->maps.size() + 1}));
    survey.maps.back().outline = fuzz::outline_of(map, lines_drawn * size_of(map) / total + 8);
  }
  return survey;
}

}  // namespace seamfuzz::cli
