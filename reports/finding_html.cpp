#include "reports/finding_html.hpp"

#include <fmt/format.h>

#include "reports/explain.hpp"
#include "reports/figures.hpp"
#include "reports/finding_text.hpp"
#include "reports/level_text.hpp"
#include "reports/overview.hpp"
#include "reports/templates.hpp"

namespace seamfuzz::reports {
namespace {

constexpr std::size_t max_points = 26;
constexpr std::size_t max_steps = 30;

std::string names_of(const Indices& points) {
  std::vector<std::string> names;
  for (const int index : points) {
    names.push_back(index < 0 ? "?" : point_name(static_cast<std::size_t>(index)));
  }
  return cut_to(fmt::format("{}", fmt::join(names, " ")), 80);
}

// A hull's corners go by the names that they have in the drawing.
std::string answer_text(const Call& call, const Reply& reply) {
  if (!reply.indices) return reply_text(reply);
  Indices corners = *reply.indices;
  for (int& i : corners) {
    i = i >= 0 && i < std::ssize(call.points) ? call.points[static_cast<std::size_t>(i)] : -1;
  }
  return names_of(corners);
}

void add_case(const Finding& finding, Fields& fields) {
  const Example& example = finding.smallest;
  for (std::size_t i = 0; i < std::min(example.points.size(), max_points); ++i) {
    fields.add("points")
        .set("name", point_name(i))
        .set("text", point_text(finding.function.type, example.points[i]));
  }
  if (example.points.size() > max_points) {
    fields.add("points")
        .set("name", "")
        .set("text", fmt::format("and {} more", example.points.size() - max_points));
  }
  for (const Call& call : calls_to_show(example)) {
    fields.add("calls")
        .set("points", names_of(call.points))
        .set("got", answer_text(call, call.got))
        .set("exact", answer_text(call, call.exact));
  }
  std::string caption = "The smallest case found.";
  if (finding.function.op == "hull") caption += " The true hull is dashed.";
  if (finding.illustration.map) {
    caption += " The square marks the zoom.";
    fields.set("map", map_svg(finding)).set("map_caption", map_caption(finding));
  }
  fields.set("scene", scene_svg(finding)).set("scene_caption", caption);
}

void add_working(const Finding& finding, Fields& fields) {
  const Working& working = *finding.illustration.working;
  const std::size_t first = working.steps.size() - std::min(working.steps.size(), max_steps);
  fields.set("working",
             fmt::format("The arithmetic for {}{}{}",
                         names_of(finding.smallest.calls[working.call].points),
                         first > 0 ? ", in its last steps" : "",
                         working.diverges ? ":"
                                          : ". Exact arithmetic ends the same way, so the method "
                                            "or its rule for ties is at fault:"));
  for (std::size_t i = first; i < working.steps.size(); ++i) {
    const Step& step = working.steps[i];
    const std::string rounded = printable(step.rounded);
    const std::string exact = printable(step.exact);
    // The digits that differ are marked.
    auto same =
        static_cast<std::size_t>(std::ranges::mismatch(rounded, exact).in1 - rounded.begin());
    while (same > 0 && (rounded[same] & 0xc0) == 0x80) --same;
    fields.add("steps")
        .set("formula",
             printable(step.name.empty() ? step.formula : step.name + " = " + step.formula))
        .set("same", rounded.substr(0, same))
        .set("rounded", rounded.substr(same))
        .set("exact", exact.substr(same));
  }
}

void add_facts(const Results& results, const Finding& finding, const Run& run, Fields& fields) {
  const auto add = [&](const char* name, const std::string& value) {
    if (!value.empty()) fields.add("facts").set("name", name).set("value", value);
  };
  if (finding.smallest.place) add("Place", place_text(*finding.smallest.place));
  if (finding.deepest.place && finding.deepest.place != finding.smallest.place)
    add("Deepest at", place_text(*finding.deepest.place));
  if (finding.depth() > 0) {
    add("Depth",
        fmt::format("{}, which is {} there", depth_phrase(finding), depth_in_ulps(finding)));
    std::vector<std::string> points;
    for (const Coordinates& point : finding.deepest.points)
      points.push_back(point_text(finding.function.type, point));
    if (points.size() <= 8) add("Deepest case", fmt::format("{}", fmt::join(points, " ")));
  } else {
    add("Depth", depth_phrase(finding));
  }
  add("Seen in", plural(finding.count, "hostile case"));
  add("Baseline", status_phrase(results, finding));
  add("Held to", run.source ? properties_text(run.conventions) : "");
  if (run.source && run.source->line > 0) {
    add("Declared at", fmt::format("{}:{}", printable(run.source->place()), run.source->line));
  }
  add("Remedy", remedy(finding, run));
}

}  // namespace

std::string_view gate_word(const Results& results, const Finding& finding) {
  return fails(results, finding) ? "fails" : "allowed";
}

std::string finding_html(const Results& results, const Finding& finding, const std::string& anchor,
                         const std::string& command) {
  const Run& run = *results.run_of(finding);
  Fields fields;
  fields.set("anchor", anchor)
      .set("id", printable(finding.id()))
      .set("kernel", printable(finding.function.kernel_id()))
      .set("op", printable(finding.function.op))
      .set("class", name(class_of(finding.kind)))
      .set("gate", gate_word(results, finding))
      .set("status", status_word(results, finding))
      .flag("fails", fails(results, finding))
      .flag("flawed", !run.flawed.empty())
      .set("headline", headline(finding))
      .set("depth",
           class_of(finding.kind) == Class::crash ? "" : "depth " + depth_text(finding.depth()))
      .set("command", command);
  add_case(finding, fields);
  if (finding.illustration.working) add_working(finding, fields);
  add_facts(results, finding, run, fields);
  return render("finding.html.mustache", fields);
}

}  // namespace seamfuzz::reports
