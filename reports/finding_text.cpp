#include "reports/finding_text.hpp"

#include <algorithm>

#include "reports/explain.hpp"
#include "reports/level_text.hpp"
#include "reports/overview.hpp"

namespace seamfuzz::reports {
namespace {

constexpr std::size_t max_rows = 10;
constexpr std::size_t max_points = 16;

// What to call the points of a call: the first few, which all calls share, and the rest.
struct Roles {
  std::size_t lead = 0;
  std::string_view lead_label{};
  std::string_view rest_label = "points";
};

Roles roles_of(const Finding& finding, const Example& example) {
  const std::string& op = finding.function.op;
  const bool scene = !finding.scene.empty();
  Roles roles;
  if (op.starts_with("point-in-")) roles = {1, "point", scene ? "faces" : "ring"};
  if (op == "intercept" || (op == "segments" && scene)) {
    roles = {2, "shot", scene ? "walls" : "wall"};
  }
  if (op == "area") roles.rest_label = "ring";
  const auto shares_lead = [&](const Call& call) {
    const Indices& first = example.calls.front().points;
    return call.points.size() > roles.lead && first.size() > roles.lead &&
           std::equal(first.begin(), first.begin() + static_cast<std::ptrdiff_t>(roles.lead),
                      call.points.begin());
  };
  return std::ranges::all_of(example.calls, shares_lead) ? roles : Roles{};
}

}  // namespace

std::vector<Call> calls_to_show(const Example& example) {
  std::vector<Call> calls = example.calls;
  if (calls.size() > max_rows) {
    std::erase_if(calls, [](const Call& call) { return call.got == call.exact; });
  }
  calls.resize(std::min(calls.size(), max_rows));
  return calls;
}

std::string label(std::string_view text) { return pad_right("  " + std::string(text) + " ", 10); }

std::string finding_title(const Finding& finding, const Style& style) {
  const std::string id = style.bold(printable(finding.id())) + ":";
  const std::string what = headline(finding);
  return id + (width(id) + 1 + width(what) > page_width ? "\n  " : " ") + what + "\n";
}

std::string example_text(const Finding& finding, const Example& example, const Style& style) {
  if (example.calls.empty()) return "";
  const Roles roles = roles_of(finding, example);
  const auto points_of = [&](const Call& call, std::size_t first, std::size_t end) {
    std::vector<std::string> words;
    for (std::size_t i = first; i < std::min(end, first + max_points); ++i) {
      words.push_back(point_text(finding.function.type,
                                 example.points[static_cast<std::size_t>(call.points[i])]));
    }
    if (end > first + max_points)
      words.push_back("and " + count_text(end - first - max_points) + " more");
    return words;
  };
  std::string out = example.place ? paragraph(label("place"), place_text(*example.place)) : "";
  if (roles.lead > 0)
    out += fill(label(roles.lead_label), points_of(example.calls[0], 0, roles.lead));

  const std::vector<Call> calls = calls_to_show(example);
  std::vector<std::vector<std::string>> rows;
  std::string stacked;
  for (const Call& call : calls) {
    const std::string points = fill(label(rows.empty() ? roles.rest_label : ""),
                                    points_of(call, roles.lead, call.points.size()));
    const std::string got = style.bold(reply_text(call.got));
    const std::string exact = "exact: " + reply_text(call.exact);
    rows.push_back({points.substr(0, points.size() - 1) + "  ", got + "  ", exact});
    stacked += points;
    stacked += fill(label("") + "  ", {got + "   ", exact});
  }
  const std::string aligned = table(rows, "lll");
  std::size_t widest = 0;
  for (std::size_t start = 0, end = 0; (end = aligned.find('\n', start)) != std::string::npos;
       start = end + 1) {
    widest = std::max(widest, width(std::string_view(aligned).substr(start, end - start)));
  }
  const bool wraps = std::ranges::any_of(
      rows, [](const auto& row) { return row[0].find('\n') != std::string::npos; });
  out += widest <= page_width && !wraps ? aligned : stacked;
  if (calls.size() < example.calls.size()) {
    out += label("") +
           style.dim("and " + plural(example.calls.size() - calls.size(), "more call")) + "\n";
  }
  return out;
}

std::string finding_text(const Results& results, const Finding& finding, const std::string& command,
                         const Style& style) {
  const Run& run = *results.run_of(finding);
  std::string out =
      finding_title(finding, style) + "\n" + example_text(finding, finding.smallest, style);
  if (const auto boundary = run.conventions.find("boundary");
      class_of(finding.kind) == Class::collinear && boundary != run.conventions.end()) {
    out += label("held to") + "a boundary that is " + printable(boundary->second) + "\n";
  }
  if (const std::string depth = depth_phrase(finding); !depth.empty()) {
    out += label("depth") + depth + "\n";
  }
  if (results.baseline) out += label("status") + status_phrase(results, finding) + "\n";
  return out + "\n" + paragraph("  ", remedy(finding, run)) + "\n  " + command + "\n";
}

}  // namespace seamfuzz::reports
