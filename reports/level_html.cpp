#include "reports/level_html.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "reports/explain.hpp"
#include "reports/level_text.hpp"
#include "reports/overview.hpp"
#include "reports/templates.hpp"

namespace seamfuzz::reports {
namespace {

// For all the maps together. The gravest findings come first.
constexpr std::size_t max_marks = 3000;

// SVG's y points down.
std::string path_data(const Outline& outline) {
  std::string data;
  for (const std::vector<int>& path : outline.paths) {
    for (std::size_t i = 0; i + 1 < path.size(); i += 2) {
      data += i == 0 ? fmt::format("M{} {}", path[0], -path[1])
                     : fmt::format("{}{} {}", i == 2 ? "l" : " ", path[i] - path[i - 2],
                                   path[i - 1] - path[i + 1]);
    }
  }
  return data;
}

std::string view_box(const Outline& outline) {
  std::array<int, 2> size{1, 1};
  for (const std::vector<int>& path : outline.paths) {
    for (std::size_t i = 0; i < path.size(); ++i) size[i % 2] = std::max(size[i % 2], path[i]);
  }
  const double margin = std::max(size[0], size[1]) / 25.0;
  return fmt::format("{} {} {} {}", -margin, -margin - size[1], size[0] + 2 * margin,
                     size[1] + 2 * margin);
}

class Drawing {
 public:
  explicit Drawing(const MapSurvey& map) : map_(&map) {}

  const MapSurvey& map() const { return *map_; }

  // A place has one mark, the first that is given.
  bool mark(const Place& place, const char* sort, const std::string& text,
            const std::string& anchor) {
    if (!marked_.emplace(place.at, anchor.empty()).second) return false;
    const Outline& grid = *map_->outline;
    fields_.add("marks")
        .set("sort", sort)
        .set("at", fmt::format("{:.2f} {:.2f}", (place.at[0] - grid.origin[0]) / grid.pitch,
                               (grid.origin[1] - place.at[1]) / grid.pitch))
        .set("text", fmt::format("{}: {}, at ({:.9g}, {:.9g})", capitalised(text),
                                 printable(place.what), place.at[0], place.at[1]))
        .set("anchor", anchor);
    return true;
  }

  Fields finish() {
    // What is drawn last lies on top.
    std::ranges::reverse(fields_.lists["marks"]);
    const std::string faults = faults_phrase(map_->faults);
    return fields_.set("name", printable(map_->name))
        .set("count", plural(marked_.size(), "mark"))
        .set("box", view_box(*map_->outline))
        .set("lines", path_data(*map_->outline))
        .set("caption",
             fmt::format("{} on {} vertices, with {} in the data.{}", plural(map_->edges, "edge"),
                         count_text(map_->vertices), faults.empty() ? "no fault" : faults,
                         map_->outline->is_simplified ? " The drawing is simplified." : ""));
  }

 private:
  const MapSurvey* map_;
  Fields fields_;
  std::set<std::pair<Coordinates, bool>> marked_;
};

}  // namespace

std::string level_html(const Results& results, const std::vector<std::string>& anchors) {
  std::vector<Drawing> drawings;
  for (const MapSurvey& map : results.level->maps) {
    if (map.outline) drawings.emplace_back(map);
  }
  std::size_t marks = 0;
  for (const std::size_t i : by_consequence(results)) {
    const Finding& finding = results.findings[i];
    const bool is_leak = finding.kind != Kind::overlap && class_of(finding.kind) == Class::seam;
    const auto mark = [&](const Place& place) {
      const auto drawing = std::ranges::find_if(
          drawings, [&](const Drawing& item) { return item.map().name == place.map; });
      if (drawing != drawings.end() &&
          drawing->mark(place, is_leak ? "leak" : "other",
                        headline(finding) + ", in " + printable(finding.function.id()), anchors[i]))
        ++marks;
    };
    for (const Example* example : {&finding.smallest, &finding.deepest}) {
      if (example->place) mark(*example->place);
    }
    if (is_leak && marks < max_marks) std::ranges::for_each(finding.places, mark);
  }
  Fields fields;
  for (Drawing& drawing : drawings) {
    for (const Defect defect : all_defects) {
      for (const DataFault& fault : drawing.map().faults[static_cast<std::size_t>(defect)].widest) {
        drawing.mark(fault.place, "data",
                     std::string(defect_noun(defect)) +
                         (fault.width > 0 ? ", " + depth_text(fault.width) + " wide" : ""),
                     "");
      }
    }
    fields.add("maps") = drawing.finish();
  }
  for (const std::string& remark : level_remarks(results))
    fields.add("remarks").set("text", remark);
  return drawings.empty()
             ? ""
             : render("level.html.mustache", fields.flag("has_choice", drawings.size() > 1));
}

}  // namespace seamfuzz::reports
