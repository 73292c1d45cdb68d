#include "results/json.hpp"
#include "results/json_node.hpp"
#include "results/level_json.hpp"

namespace seamfuzz {
namespace {

using namespace reading;

Indices indices(const Node& node, int least, std::size_t points) {
  return node.each([&](const Node& item) {
    const double index = item.json().is_number_integer() ? number(item) : least - 1;
    if (index < least || index >= static_cast<double>(points)) {
      item.expected("the index of one of the points");
    }
    return static_cast<int>(index);
  });
}

Reply reply(const Node& call, const std::string& key, std::size_t points) {
  const Node node = call[key];
  if (node.json().is_null()) return {};
  if (node.json().is_array()) return {.indices = indices(node, -1, points)};
  const Json& json = node.json();
  if (!json.is_string() || json == "nan" || json == "inf" || json == "-inf") {
    return {.value = number(node)};
  }
  return {.word = text(node), .value = number_at(call, key + "_value")};
}

Example example(const Node& node) {
  Example result;
  result.points = node["points"].each(coordinates);
  if (result.points.empty()) node["points"].expected("one point or more");
  const std::size_t size = result.points.size();
  if (node.has("parts")) {
    result.parts = node["parts"].each([&](const Node& part) { return indices(part, 0, size); });
  }
  if (node.has("calls")) {
    result.calls = node["calls"].each([&](const Node& call) {
      return Call{indices(call["points"], 0, size), reply(call, "got", size),
                  reply(call, "exact", size)};
    });
  }
  result.depth = node.has("depth") ? length(node["depth"]) : 0;
  result.logic = flag_at(node, "logic");
  if (node.has("place")) result.place = read_place(node["place"]);
  return result;
}

FunctionName function_name(const Node& node) {
  return {text(node["kernel"]), named(node["type"], type_named), text(node["op"]),
          text_at(node, "method")};
}

PointMap point_map(const Node& node, const Example& shown) {
  PointMap map{count(node["point"]), coordinates(node["pitch"]), node["answers"].each(text),
               node["rows"].each(text), node["lines"].each(coordinates)};
  if (map.point >= shown.points.size()) node["point"].expected("the index of one of the points");
  const auto is_cell = [&](char cell) {
    return cell == PointMap::not_tried || PointMap::answer_in(cell) < map.answers.size();
  };
  for (const std::string& row : map.rows) {
    if (row.size() != map.rows.size() || !std::ranges::all_of(row, is_cell)) {
      node["rows"].expected("a square of letters that stand for the answers");
    }
  }
  if (map.rows.empty()) node["rows"].expected("one row or more");
  for (const Coordinates& line : map.lines) {
    if (line.size() != 4) node["lines"].expected("lines of four numbers each");
  }
  return map;
}

Working working(const Node& node, const Example& shown) {
  const auto step = [](const Node& item) {
    const std::vector<std::string> cells = item.each(text);
    if (cells.size() != 4) item.expected("four texts");
    return Step{cells[0], cells[1], cells[2], cells[3]};
  };
  Working result{count(node["call"]), flag_at(node, "diverges"), node["steps"].each(step)};
  if (result.call >= shown.calls.size()) node["call"].expected("the index of one of the calls");
  return result;
}

Finding finding(const Node& node) {
  Finding result{function_name(node),  named(node["kind"], kind_named), text_at(node, "scene"),
                 count(node["count"]), example(node["smallest"]),       example(node["deepest"])};
  if (node.has("places")) result.places = node["places"].each(read_place);
  if (!node.has("illustration")) return result;
  const Node pictures = node["illustration"];
  if (pictures.has("map")) result.illustration.map = point_map(pictures["map"], result.smallest);
  if (pictures.has("working")) {
    result.illustration.working = working(pictures["working"], result.smallest);
  }
  return result;
}

std::optional<std::uint64_t> count_at(const Node& node, const std::string& key) {
  return node.has(key) ? std::optional(count(node[key])) : std::nullopt;
}

// Empty if the key is missing or null.
template <class Read>
auto optional_at(const Node& node, const std::string& key, Read read) {
  return node.has(key) ? std::optional(read(node[key])) : std::nullopt;
}

Gate gate(const Node& node) {
  return {node["fail_on"].each([](const Node& item) { return named(item, class_named); }),
          optional_at(node, "tolerance", length)};
}

OwnBudget own_budget(const Node& node) {
  return {count_at(node, "cases"), number_at(node, "time"), text_at(node, "group")};
}

Source source(const Node& node) {
  return {text_at(node, "file"),    text_at(node, "command"),    text_at(node, "cxxflags"),
          text_at(node, "ldflags"), text_at(node, "compiler"),   text_at(node, "compiler_version"),
          flag_at(node, "derived"), text_at(node, "defined_in"), count_at(node, "line").value_or(0),
          text_at(node, "digest")};
}

Run run(const Node& node) {
  const std::vector<double> ends = node["range"].each(finite_number);
  if (ends.size() != 2) node["range"].expected("two numbers");
  return {.function = function_name(node),
          .source = optional_at(node, "source", source),
          .conditions = {{ends[0], ends[1], flag_at(node, "full_range")},
                         number_at(node, "max_edge"),
                         number_at(node, "epsilon"),
                         text_at(node, "level")},
          .conventions = node.map_at("conventions", text),
          .domain = node.map_at("domain", text),
          .flawed = text_at(node, "flawed"),
          .cases = count(node["cases"]),
          .libfuzzer_cases = count(node["libfuzzer_cases"]),
          .skipped = count(node["skipped"]),
          .families = node.map_at("families", count),
          .scenes = node.map_at("scenes", count),
          .notes = node.map_at("notes", count),
          .seconds = number(node["seconds"]),
          .gate = optional_at(node, "gate", gate),
          .budget = optional_at(node, "budget", own_budget),
          .seams = count_at(node, "seams").value_or(0),
          .seams_visited = count_at(node, "seams_visited").value_or(0)};
}

Shard shard(const Node& node) {
  const Shard result{count(node["index"]), count(node["count"])};
  if (result.index < 1 || result.index > result.count)
    node["index"].expected("from 1 to the count");
  return result;
}

Settings settings(const Node& node) {
  return {count(node["seed"]),
          count_at(node, "cases"),
          number_at(node, "time"),
          gate(node),
          optional_at(node, "shard", shard),
          optional_at(node, "engine", [](const Node& item) { return named(item, engine_named); })};
}

Build build(const Node& node) {
  return {text_at(node, "version"), text_at(node, "compiler"), text_at(node, "flags")};
}

Baseline baseline(const Node& node) {
  const auto known = [](const Node& item) {
    return KnownFinding{function_name(item), named(item["kind"], kind_named),
                        text_at(item, "scene"), length(item["depth"]), flag_at(item, "replayable")};
  };
  return {text_at(node, "file"), node["findings"].each(known),
          node.map_at("conventions", [](const Node& item) { return item.map(text); })};
}

Results results_in(const Node& root) {
  const Json& json = root.json();
  if (!root.has("format") || !json["format"].is_number_unsigned() || json["format"] == 0) {
    refuse("it is neither the results nor a finding of seamfuzz, whose 'format' is a whole number");
  }
  if (count(root["format"]) > results_format) {
    refuse("it has format " + json["format"].dump() +
           ", and this version of seamfuzz reads up to format " + std::to_string(results_format));
  }
  Results results;
  if (root.has("smallest")) {
    results.findings = {finding(root)};
    results.runs = {run(root["run"])};
  } else if (root.has("learned")) {
    results.runs = root["runs"].each(run);
    results.findings = root["findings"].each(finding);
    if (results.runs.size() != 1) root["runs"].expected("one run");
  } else {
    results = {settings(root["settings"]),
               root["runs"].each(run),
               root["findings"].each(finding),
               optional_at(root, "build", build).value_or(Build{}),
               optional_at(root, "baseline", baseline),
               flag_at(root, "cut_short"),
               optional_at(root, "level", read_level)};
  }
  for (const Finding& item : results.findings) {
    if (results.run_of(item) == nullptr) refuse("the finding " + item.id() + " has no run");
  }
  return results;
}

}  // namespace

Results results_from_json(std::string_view content) {
  const Json json = parse(content);
  return results_in({json, ""});
}

CorpusEntry corpus_from_json(std::string_view content) {
  const Json json = parse(content);
  const Node root(json, "");
  CorpusEntry entry{results_in(root), {}};
  if (!root.has("learned")) return entry;
  entry.learned = root["learned"].each([](const Node& node) {
    Example stored = example(node);
    return StoredCase{text_at(node, "scene"), std::move(stored.points), std::move(stored.parts)};
  });
  return entry;
}

}  // namespace seamfuzz
