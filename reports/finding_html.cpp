#include "reports/html_parts.hpp"

#include "reports/explain.hpp"
#include "reports/figures.hpp"
#include "reports/level_text.hpp"

namespace seamfuzz::reports {
namespace {

constexpr std::size_t max_drawn_points = 64;

// The case that the finding's own figure belongs to.
void add_deepest(const Finding& finding, Fields& fields) {
  const bool is_ordinary = finding.deepest_ordinary.has_value();
  const Example& deepest = is_ordinary ? *finding.deepest_ordinary : finding.deepest;
  fields.set("depth", fmt::format("depth {}{}", deepest.depth > 0 ? "up to " : "",
                                  depth_text(deepest.depth)));
  if (deepest.depth <= finding.smallest.depth) return;
  std::vector<std::string> points;
  for (std::size_t i = 0; i < deepest.points.size() && deepest.points.size() <= 8; ++i)
    points.push_back(point_name(i) + " " + point_text(finding.function.type, deepest.points[i]));
  fields
      .set("deepest_caption",
           fmt::format("The deepest case{} has a depth of {}. {}",
                       is_ordinary ? " that is no sliver" : "", depth_text(deepest.depth),
                       deepest.place ? "It is at " + place_text(*deepest.place) + "." : ""))
      .set("deepest_points", joined(points, " "));
  if (deepest.points.size() <= max_drawn_points)
    fields.set("deepest",
               scene_svg({finding.function, finding.kind, finding.scene, 1, deepest, {}}));
}

void add_facts(const Results& results, const Finding& finding, Fields& fields) {
  const auto add = [&](const char* name, const std::string& value) {
    if (!value.empty()) fields.add("facts").set("name", name).set("value", value);
  };
  const Run& run = *results.run_of(finding);
  if (finding.smallest.place) add("Drawn case", place_text(*finding.smallest.place));
  if (finding.depth() > 0) {
    add("All cases",
        fmt::format("Slivers included, {}. That is {} there; an ulp is one step of the type.",
                    depth_phrase(finding), depth_in_ulps(finding)));
  } else {
    add("Depth", depth_phrase(finding));
  }
  add("Seen in", plural(finding.count, "hostile case"));
  add("Baseline", status_phrase(results, finding));
  add("Held to", run.source && !run.diff ? properties_text(run.conventions) : "");
}

}  // namespace

std::string_view gate_word(const Results& results, const Finding& finding) {
  return fails(results, finding) ? "fails" : "allowed";
}

std::string finding_html(const Results& results, const Finding& finding, const std::string& anchor,
                         const std::string& command) {
  Fields fields;
  fields.set("anchor", anchor)
      .set("id", printable(finding.id()))
      .set("kernel", printable(finding.function.kernel_id()))
      .set("op", printable(finding.function.op))
      .set("class", name(class_of(finding.kind)))
      .set("gate", gate_word(results, finding))
      .set("status", status_word(results, finding))
      .flag("fails", fails(results, finding))
      .flag("flawed", !results.run_of(finding)->flawed.empty())
      .set("headline", capitalised(headline(finding)))
      .set("mark", results.level ? mark_of(finding) : "")
      .flag("is_open", is_difference(finding.kind) &&
                           &finding == &results.findings[by_consequence(results)[0]])
      .set("command", command);
  add_case(finding, fields);
  add_arithmetic(finding, fields);
  if (class_of(finding.kind) != Class::crash && finding.kind != Kind::different_bits)
    add_deepest(finding, fields);
  add_facts(results, finding, fields);
  return render("finding.html.mustache", fields);
}

}  // namespace seamfuzz::reports
