#include "reports/html_parts.hpp"

#include "reports/diff_text.hpp"
#include "reports/figures.hpp"
#include "reports/finding_text.hpp"

namespace seamfuzz::reports {
namespace {

constexpr std::size_t max_listed_points = 26;
constexpr std::size_t max_steps = 30;

std::string names_of(const Indices& points) {
  std::vector<std::string> names;
  for (const int index : points) {
    names.push_back(index < 0 ? "?" : point_name(static_cast<std::size_t>(index)));
  }
  return cut_to(joined(names, " "), 80);
}

// A hull's corners go by the names that they have in the drawing.
std::string named_answer(const Call& call, const Reply& reply) {
  if (!reply.indices) return reply_text(reply);
  Indices corners = *reply.indices;
  for (int& i : corners) {
    i = i >= 0 && i < std::ssize(call.points) ? call.points[static_cast<std::size_t>(i)] : -1;
  }
  return names_of(corners);
}

}  // namespace

void add_case(const Finding& finding, Fields& whole) {
  Fields fields;
  const Example& example = finding.smallest;
  for (std::size_t i = 0; i < std::min(example.points.size(), max_listed_points); ++i) {
    fields.add("points")
        .set("name", point_name(i))
        .set("text", point_text(finding.function.type, example.points[i]));
  }
  if (example.points.size() > max_listed_points) {
    fields.add("points")
        .set("name", "")
        .set("text", fmt::format("and {} more", example.points.size() - max_listed_points));
  }
  for (const Call& call : calls_to_show(example)) {
    for (const SideAnswer& side : call.sides) {
      fields.set("exact_answer", named_answer(call, call.exact))
          .add("sides")
          .set("side", printable(side.side))
          .set("got", named_answer(call, side.reply))
          .set("verdict", side_verdict(call, side, finding.kind));
    }
    fields.add("calls")
        .set("points", names_of(call.points))
        .set("got", named_answer(call, call.got))
        .set("exact", named_answer(call, call.exact));
  }
  const std::string caption = class_of(finding.kind) == Class::crash || is_difference(finding.kind)
                                  ? "The points of the call."
                                  : "This case has a depth of " + depth_text(example.depth) + ".";
  if (finding.illustration.map)
    whole.set("zoom", map_svg(finding)).set("zoom_caption", map_caption(finding));
  if (finding.function.signature().dimension == 3) {
    std::string address;
    for (const char c : finding_obj(finding))
      address +=
          c == '\n' || c == '#' ? fmt::format("%{:02X}", static_cast<int>(c)) : std::string(1, c);
    fields.set("obj", address);
  }
  whole.set("scene", scene_svg(finding))
      .set("scene_caption", caption + scene_caption(finding))
      .set("answers", render("answers.html.mustache", fields));
}

void add_arithmetic(const Finding& finding, Fields& whole) {
  if (!finding.illustration.working) return;
  Fields fields;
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
  whole.set("arithmetic", render("arithmetic.html.mustache", fields));
}

}  // namespace seamfuzz::reports
