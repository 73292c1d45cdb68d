#include <fmt/format.h>

#include "reports/figures.hpp"
#include "reports/templates.hpp"
#include "reports/text.hpp"

namespace seamfuzz::reports {
namespace {

// An answer has one colour in every map, and a face or a wall the one that it has in the scene.
std::string style_of(const Signature& signature, const std::string& answer) {
  const std::vector<std::string_view>& words = signature.words;
  const auto code = static_cast<std::size_t>(std::ranges::find(words, answer) - words.begin());
  constexpr std::array of_words{"c1", "c0", "tie", "c2"};
  constexpr std::array of_signs{"c1", "tie", "c0"};
  if (code < words.size() && signature.returns != Returns::fraction)
    return signature.returns == Returns::word ? of_words.at(code) : of_signs.at(code);
  const std::vector<std::string_view>& no_yes = signature.yes_no_words;
  if (std::ranges::count(no_yes, answer) > 0) return answer == no_yes[0] ? "c1" : "c0";
  static const std::map<std::string_view, std::string_view> styles{
      {"the walk ends", "c0"}, {"possible signs", "c0"}, {"depends on the order", "c3"}};
  if (const auto known = styles.find(answer); known != styles.end())
    return std::string(known->second);
  if (answer.starts_with("several")) return "tie";
  const std::size_t digit = answer.find_first_of("123456789");
  if (digit == std::string::npos) return "hole";
  return fmt::format("c{}", (std::strtoul(answer.c_str() + digit, nullptr, 10) - 1) % 6);
}

// A stroke along each run of the cells that are wanted.
template <class Wanted>
std::string runs(const PointMap& map, Wanted wanted) {
  std::string path;
  for (std::size_t y = 0; y < map.rows.size(); ++y) {
    const std::string& row = map.rows[y];
    const auto is_wanted = [&](std::size_t x) {
      return row[x] != PointMap::not_tried && wanted(row[x]);
    };
    std::optional<std::size_t> pen;
    for (std::size_t x = 0; x < row.size(); ++x) {
      if (!is_wanted(x)) continue;
      const std::size_t start = x;
      while (x < row.size() && is_wanted(x)) ++x;
      path += pen ? fmt::format("m{} 0h{}", start - *pen, x - start)
                  : fmt::format("M{} {}h{}", start, y, x - start);
      pen = x;
    }
  }
  return path;
}

}  // namespace

std::string map_svg(const Finding& finding) {
  const PointMap& map = *finding.illustration.map;
  const Signature& signature = finding.function.signature();
  const auto side = static_cast<double>(map.rows.size());
  Fields fields;
  int keys = 0;
  const auto add_key = [&](const std::string& style, const std::string& text) -> Fields& {
    Fields& key = fields.add("keys").set("style", style).set("text", text);
    key.set("x", std::to_string(keys % 2 * 170)).set("y", std::to_string(348 + keys / 2 * 20));
    ++keys;
    return key;
  };
  std::map<std::string, std::size_t> sorted;
  for (std::size_t i = 0; i < map.answers.size(); ++i) sorted.emplace(map.answers[i], i);
  for (const auto& entry : sorted) {
    const std::string style = style_of(signature, entry.first);
    const auto is_it = [&](char cell) { return PointMap::answer_in(cell) == entry.second; };
    fields.add("paths").set("style", "cells " + style).set("d", runs(map, is_it));
    add_key("key " + style, cut_to(printable(entry.first), 22));
  }
  for (const bool on_dark : {false, true}) {
    const std::string dots = runs(map, [&](char cell) {
      return PointMap::fails_in(cell) &&
             (style_of(signature, map.answers[PointMap::answer_in(cell)]) == "hole") == on_dark;
    });
    if (!dots.empty())
      fields.add("paths").set("style", on_dark ? "fails light" : "fails").set("d", dots);
  }
  add_key("key dot", is_difference(finding.kind) ? "the sides differ" : "fails here");

  std::string lines;
  for (const Coordinates& line : map.lines) {
    lines += fmt::format("M{:.4g} {:.4g} {:.4g} {:.4g}", side / 2 + line[0],
                         (side - 1) / 2 - line[1], side / 2 + line[2], (side - 1) / 2 - line[3]);
  }
  if (!lines.empty()) add_key("key line", "the exact " + signature.locus());
  fields.set("lines", lines)
      .set("side", fmt::format("{}", side))
      .set("scale", fmt::format("{:.4g}", 330 / side))
      .set("middle", fmt::format("{}", (side - 1) / 2))
      .set("height", std::to_string(342 + (keys + 1) / 2 * 20));
  return render("map.svg.mustache", fields);
}

std::string map_caption(const Finding& finding) {
  const PointMap& map = *finding.illustration.map;
  const Coordinates& point = finding.smallest.points[map.point];
  const auto is_one_ulp = [&](std::size_t axis) {
    return map.pitch[axis] == ulp(finding.function.type, point[map.axes[axis]]);
  };
  const std::string steps = map.pitch[0] == map.pitch[1]
                                ? fmt::format("{:.2g}", map.pitch[0])
                                : fmt::format("{:.2g} by {:.2g}", map.pitch[0], map.pitch[1]);
  const std::string plane =
      point.size() == 2 ? "" : fmt::format(" of {} and {}", "xyz"[map.axes[0]], "xyz"[map.axes[1]]);
  if (finding.function.signature().shoots_in_space()) {
    return fmt::format(
        "Seen along the shot: the answer as it moves sideways, over {} values{}. A cell is {}.",
        name(finding.function.type), plane, steps);
  }
  return fmt::format("The {}'s answer as {} moves over {} {} values{}. A cell is {}.",
                     is_difference(finding.kind) ? "first side" : "function", point_name(map.point),
                     is_one_ulp(0) && is_one_ulp(1) ? "neighbouring" : "a grid of",
                     name(finding.function.type), plane, steps);
}

}  // namespace seamfuzz::reports
