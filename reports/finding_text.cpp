#include "reports/finding_text.hpp"

#include <algorithm>

#include "reports/diagnosis_text.hpp"
#include "reports/diff_text.hpp"
#include "reports/explain.hpp"
#include "reports/level_text.hpp"
#include "reports/overview.hpp"
#include "reports/remedies.hpp"
#include "results/diagnoses.hpp"
#include "values/region.hpp"

namespace seamfuzz::reports {
namespace {

constexpr std::size_t max_rows = 10;
constexpr std::size_t max_points = 16;
constexpr std::size_t max_faces = 8;

// What to call the points of a call: the first few, which all calls share, and the rest.
struct Roles {
  std::size_t lead = 0;
  std::string_view lead_label{};
  std::string_view rest_label = "points";
};

Roles roles_of(const Finding& finding, const Example& example) {
  const Signature& signature = finding.function.signature();
  const bool scene = !finding.scene.empty();
  Roles roles;
  if (signature.has_ring()) roles = {signature.lead(), "point", scene ? "faces" : "ring"};
  if (signature.has_region()) roles = {1, "point", scene ? "regions" : "rings"};
  if (signature.is_point_and_segment()) roles = {1, "point", "segment"};
  if (signature.has_mesh()) roles = {signature.lead(), "point", "mesh"};
  if (signature.shoots_in_space()) {
    roles = {2, signature.is_direction(1) ? "ray" : "shot", scene ? "faces" : "face"};
  } else if (signature.first_shape() == Shape::shot ||
             (signature.first_shape() == Shape::segment && scene)) {
    roles = {2, "shot", scene ? "walls" : "wall"};
  }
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
    std::erase_if(calls, [](const Call& call) { return call.is_plainly_right(); });
  }
  calls.resize(std::min(calls.size(), max_rows));
  return calls;
}

std::string label(std::string_view text) { return pad_right("  " + std::string(text) + " ", 10); }

std::string command_line(const std::string& command) {
  return command.empty() ? "" : "\n  " + command + "\n";
}

std::string title_text(const std::string& id, const std::string& what, const Style& style) {
  const std::string lead = style.bold(printable(id)) + ":";
  return lead + (width(lead) + 1 + width(what) > page_width ? "\n  " : " ") + what + "\n";
}

std::string finding_title(const Finding& finding, const Style& style) {
  return title_text(finding.id(), headline(finding), style);
}

std::string convention_text(const Run& run, const Finding& finding) {
  if (run.function.signature().shoots_in_space() && class_of(finding.kind) == Class::collinear)
    return label("held to") + printable(properties_text(run.conventions)) + "\n";
  const auto boundary = run.conventions.find("boundary");
  if (class_of(finding.kind) != Class::collinear || boundary == run.conventions.end()) return "";
  return label("held to") + "a boundary that is " + printable(boundary->second) + "\n";
}

std::string example_text(const Finding& finding, const Example& example, const Style& style) {
  if (example.calls.empty()) return "";
  const Roles roles = roles_of(finding, example);
  const auto points_of = [&](const Call& call, std::size_t first, std::size_t end) {
    std::vector<std::string> words;
    const bool is_mesh = first == roles.lead && finding.function.signature().has_mesh();
    const std::size_t last = std::min(end, first + (is_mesh ? 3 * max_faces : max_points));
    for (std::size_t i = first; i < last; ++i) {
      words.push_back(point_text(finding.function.type,
                                 example.points[static_cast<std::size_t>(call.points[i])]));
      if (is_mesh && (i - first) % 3 == 0) words.back().insert(0, "[");
      if (is_mesh && (i - first) % 3 == 2) words.back() += "]";
    }
    if (first == 1 && finding.function.signature().has_region()) {
      for (const auto [start, size] : closed_rings(words, 0)) {
        words[start].insert(0, "[");
        words[start + size] += "]";
      }
    }
    if (end > last) words.push_back("and " + count_text(end - last) + " more");
    return words;
  };
  std::string out = example.place ? paragraph(label("place"), place_text(*example.place)) : "";
  if (roles.lead > 0)
    out += fill(label(roles.lead_label), points_of(example.calls[0], 0, roles.lead));

  if (const Call& call = example.calls[0]; !call.sides.empty()) {
    return out + fill(label(roles.rest_label), points_of(call, roles.lead, call.points.size())) +
           sides_text(call, finding.kind, style);
  }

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
    stacked += finding.function.signature().builds_collider()
                   ? paragraph(label("got"), reply_text(call.got)) +
                         paragraph(label("exact"), (call.exact.indices ? "the corners are " : "") +
                                                       cut_to(reply_text(call.exact), 170))
                   : fill(label("") + "  ", {got + "   ", exact});
  }
  const std::string aligned = table(rows, "lll");
  std::size_t widest = 0;
  for (std::size_t start = 0, end = 0; (end = aligned.find('\n', start)) != std::string::npos;
       start = end + 1) {
    widest = std::max(widest, width(std::string_view(aligned).substr(start, end - start)));
  }
  const bool wraps = std::ranges::any_of(
      rows, [](const auto& row) { return row[0].find('\n') != std::string::npos; });
  out += widest <= page_width && !wraps && !finding.function.signature().builds_collider()
             ? aligned
             : stacked;
  if (calls.size() < example.calls.size()) {
    out += label("") +
           style.dim("and " + plural(example.calls.size() - calls.size(), "more call")) + "\n";
  }
  return out;
}

std::string finding_text(const Results& results, const Finding& finding, const std::string& command,
                         const Style& style) {
  const Run& run = *results.run_of(finding);
  std::string out = finding_title(finding, style) + "\n" +
                    example_text(finding, finding.smallest, style) + convention_text(run, finding);
  if (const std::string depth = depth_phrase(finding); !depth.empty()) {
    out += paragraph(label("depth"),
                     (finding.depth() > finding.smallest.depth
                          ? depth_text(finding.smallest.depth) + " in this case; over all cases, "
                          : "") +
                         depth);
  }
  if (results.baseline) out += label("status") + status_phrase(results, finding) + "\n";
  if (!run.is_diagnosed && !run.diff)
    out += label("cause") + "not in these results; run the campaign again to learn it\n";
  for (const Diagnosis& diagnosis : diagnoses_of(results, finding)) {
    out += paragraph(label("cause"), capitalised(cause_phrase(diagnosis)) + ". " +
                                         remedy_for(results, diagnosis).advice);
  }
  return out + command_line(command);
}

}  // namespace seamfuzz::reports
