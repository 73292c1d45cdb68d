#include "results/json.hpp"
#include "results/json_node.hpp"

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
  const Parsed& json = node.json();
  if (!json.is_string() || json == "nan" || json == "inf" || json == "-inf") {
    return {.value = number(node)};
  }
  Reply result{text(node), optional_at(call, key + "_value", number)};
  const auto read_list = [&](auto& list, const char* suffix, auto item) {
    if (call.has(key + suffix)) list = call[key + suffix].each(item);
  };
  read_list(result.point, "_point", number);
  read_list(result.made, "_made", coordinates);
  const auto part = [&](const Node& list) { return indices(list, 0, points + result.made.size()); };
  read_list(result.parts, "_parts", part);
  read_list(result.solids, "_solids", part);
  read_list(result.flaws, "_flaws", [](const Node& flaw) {
    const std::optional<Kind> kind = kind_named(text(flaw["kind"]));
    if (!kind) flaw["kind"].expected("a kind of failure");
    return ReplyFlaw{*kind, text(flaw["what"]),
                     flaw["at"].json().empty() ? Coordinates() : coordinates(flaw["at"])};
  });
  return result;
}

Call read_call(const Node& node, std::size_t points) {
  const auto side = [&](const Node& item) {
    return SideAnswer{text(item["side"]), reply(item, "got", points),
                      item.has("right") ? std::optional(flag_at(item, "right")) : std::nullopt,
                      optional_at(item, "error", number)};
  };
  return {indices(node["points"], 0, points), reply(node, "got", points),
          reply(node, "exact", points),
          node.has("holes") ? indices(node["holes"], 0, points) : Indices(),
          node.each_at("sides", side)};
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
    result.calls = node["calls"].each([&](const Node& call) { return read_call(call, size); });
  }
  result.depth = node.has("depth") ? non_negative(node["depth"]) : 0;
  result.logic = flag_at(node, "logic");
  result.place = optional_at(node, "place", read_place);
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
  if (node.has("axes")) {
    const Indices axes = indices(node["axes"], 0, shown.points[map.point].size());
    if (axes.size() != 2 || std::ranges::max(axes) > 2) node["axes"].expected("two of 0, 1 and 2");
    std::ranges::copy(axes, map.axes.begin());
  }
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

Illustration illustration(const Node& owner, const Example& shown) {
  Illustration result;
  if (!owner.has("illustration")) return result;
  const Node node = owner["illustration"];
  if (node.has("map")) result.map = point_map(node["map"], shown);
  if (node.has("working")) result.working = working(node["working"], shown);
  return result;
}

Finding finding(const Node& node) {
  Finding result{function_name(node),  named(node["kind"], kind_named), text_at(node, "scene"),
                 count(node["count"]), example(node["smallest"]),       example(node["deepest"])};
  result.ordinary_depth = optional_at(node, "ordinary_depth", non_negative);
  result.deepest_ordinary = optional_at(node, "deepest_ordinary", example);
  result.is_reproduced = !node.has("reproduced") || flag_at(node, "reproduced");
  if (node.has("places")) result.places = node["places"].each(read_place);
  result.illustration = illustration(node, result.smallest);
  return result;
}

Comparison comparison(const Node& node) {
  return {text(node["file"]), count(node["line"]), text_at(node, "text"),
          optional_at(node, "constant", non_negative)};
}

Threshold threshold(const Node& node) {
  return {node["fails"].each(coordinates), node["passes"].each(coordinates),
          text_at(node, "quantity"), optional_at(node, "constant", non_negative),
          count(node["support"])};
}

Diagnosis observation(const Node& node) {
  const std::vector<std::string> findings = node["findings"].each(text);
  Diagnosis result{.function = function_name(node),
                   .cause = named(node["cause"], cause_named),
                   .kind = named(node["kind"], kind_named),
                   .scene = text_at(node, "scene"),
                   .shown = example(node["case"]),
                   .evidence = node["evidence"].each(text),
                   .findings = {findings.begin(), findings.end()},
                   .depth = non_negative(node["depth"]),
                   .ordinary_depth = optional_at(node, "ordinary_depth", non_negative),
                   .width = number(node["width"]),
                   .threshold = optional_at(node, "threshold", threshold),
                   .is_proven = flag_at(node, "proven"),
                   .is_blatant = flag_at(node, "blatant"),
                   .has_spread = flag_at(node, "spread")};
  if (result.threshold) result.threshold->where = optional_at(node, "where", comparison);
  result.illustration = illustration(node, result.shown);
  return result;
}

FixedCases fixed_cases(const Node& node) {
  const std::string digits = text(node["failed"]);
  const std::uint64_t size = count(node["count"]);
  if (size > 4 * digits.size() || digits.find_first_not_of("0123456789abcdef") != std::string::npos)
    node["failed"].expected("a hexadecimal digit for each four cases");
  FixedCases result{text(node["digest"]), std::vector<bool>(size), flag_at(node, "fails_more")};
  for (std::size_t i = 0; i < size; ++i)
    result.failed[i] = (std::stoi(digits.substr(i / 4, 1), nullptr, 16) >> i % 4 & 1) != 0;
  return result;
}

Gate gate(const Node& node) {
  Gate result{{}, optional_at(node, "tolerance", non_negative)};
  for (const Node& item : node["fail_on"].each([](const Node& same) { return same; })) {
    if (const std::optional<Class> c = class_named(text(item))) {
      result.fail_on.push_back(*c);
    } else {
      result.causes.push_back(named(item, cause_named));
    }
  }
  return result;
}

OwnBudget own_budget(const Node& node) {
  return {optional_at(node, "cases", count), optional_at(node, "time", number),
          text_at(node, "group")};
}

Source source(const Node& node) {
  return {text_at(node, "file"),
          text_at(node, "command"),
          text_at(node, "cxxflags"),
          text_at(node, "ldflags"),
          text_at(node, "compiler"),
          text_at(node, "compiler_version"),
          flag_at(node, "derived"),
          text_at(node, "defined_in"),
          optional_at(node, "line", count).value_or(0),
          text_at(node, "digest"),
          node.each_at("other_files", text),
          text_at(node, "classpath"),
          text_at(node, "build"),
          text_at(node, "emulator")};
}

double time_limit(const Node& node) {
  if (non_negative(node) == 0) node.expected("a number above zero");
  return non_negative(node);
}

DiffSetup diff_setup(const Node& node) {
  return {node["sides"].each(text), node["arguments"].each(text), flag_at(node, "verdicts_only")};
}

DiffNotes diff_notes(const Node& root) {
  const auto deciding = [](const Node& item) {
    return DecidingFlags{text(item["side"]), text(item["other"]), item["flags"].each(text)};
  };
  return {root.each_at("remarks", text), root.each_at("deciding_flags", deciding),
          root.has("cure") ? text(root["cure"]["flags"]) : "",
          root.has("cure") ? count(root["cure"]["cases"]) : 0, root.each_at("failed_cures", text)};
}

Run run(const Node& node) {
  const std::vector<double> ends = node["range"].each(finite_number);
  if (ends.size() != 2) node["range"].expected("two numbers");
  return {.function = function_name(node),
          .source = optional_at(node, "source", source),
          .conditions = {{ends[0], ends[1], flag_at(node, "full_range")},
                         optional_at(node, "max_edge", number),
                         optional_at(node, "epsilon", number),
                         text_at(node, "level"),
                         optional_at(node, "min_edge", non_negative),
                         optional_at(node, "min_angle", non_negative),
                         optional_at(node, "hang_limit", time_limit)},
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
          .seams = optional_at(node, "seams", count).value_or(0),
          .seams_visited = optional_at(node, "seams_visited", count).value_or(0),
          .is_diagnosed = flag_at(node, "diagnosed"),
          .fixed_cases = optional_at(node, "fixed_cases", fixed_cases),
          .call_seconds = optional_at(node, "call_seconds", non_negative),
          .greatest_loss = optional_at(node, "greatest_loss", non_negative),
          .diff = optional_at(node, "diff", diff_setup)};
}

Shard shard(const Node& node) {
  const Shard result{count(node["index"]), count(node["count"])};
  if (result.index < 1 || result.index > result.count)
    node["index"].expected("from 1 to the count");
  return result;
}

Settings settings(const Node& node) {
  return {count(node["seed"]),
          optional_at(node, "cases", count),
          optional_at(node, "time", number),
          gate(node),
          optional_at(node, "shard", shard),
          optional_at(node, "engine", [](const Node& item) { return named(item, engine_named); })};
}

Build build(const Node& node) {
  return {text_at(node, "version"), text_at(node, "compiler"), text_at(node, "flags"),
          static_cast<unsigned>(optional_at(node, "catalogue", count).value_or(1))};
}

Baseline baseline(const Node& node) {
  const auto known = [](const Node& item) {
    return KnownFinding{function_name(item), named(item["kind"], kind_named),
                        text_at(item, "scene"), non_negative(item["depth"]),
                        flag_at(item, "replayable")};
  };
  const auto known_cause = [](const Node& item) {
    return KnownCause{function_name(item),
                      named(item["cause"], cause_named),
                      flag_at(item, "diagnosis"),
                      number(item["width"]),
                      optional_at(item, "ordinary_depth", non_negative),
                      text_at(item, "quantity"),
                      optional_at(item, "constant", non_negative),
                      flag_at(item, "replayable")};
  };
  const std::vector<std::string> diagnosed = node.each_at("diagnosed", text);
  return {text_at(node, "file"),
          node["findings"].each(known),
          node.map_at("conventions", [](const Node& item) { return item.map(text); }),
          node.each_at("gained", text),
          {diagnosed.begin(), diagnosed.end()},
          node.each_at("causes", known_cause),
          node.each_at("differences", text)};
}

Results results_in(const Node& root) {
  const Parsed& json = root.json();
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
               optional_at(root, "level", read_level),
               root.each_at("observations", observation),
               flag_at(root, "superseded"),
               diff_notes(root)};
  }
  for (Run& item : results.runs) item.is_diagnosed &= root.has("diagnoses");
  for (const Finding& item : results.findings) {
    if (results.run_of(item) == nullptr) refuse("the finding " + item.id() + " has no run");
  }
  return results;
}

}  // namespace

Results results_from_json(std::string_view content) {
  const Parsed json = parse(content);
  return results_in({json, ""});
}

CorpusEntry corpus_from_json(std::string_view content) {
  const Parsed json = parse(content);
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
