#include <charconv>
#include <stdexcept>

#include "results/json.hpp"
#include "results/json_values.hpp"

namespace seamfuzz {
namespace {

constexpr int max_nesting = 32;

[[noreturn]] void refuse(const std::string& cause) { throw std::runtime_error(cause); }

// A value and its path from the root, so that each complaint can name its place.
class Node {
 public:
  Node(const Json& json, std::string path) : json_(&json), path_(std::move(path)) {}

  const Json& json() const { return *json_; }
  bool has(const std::string& key) const {
    return json_->contains(key) && !json_->at(key).is_null();
  }

  [[noreturn]] void expected(const std::string& what) const {
    refuse(path_ + " should be " + what);
  }

  Node operator[](const std::string& key) const {
    const std::string path = path_.empty() ? key : path_ + "." + key;
    if (!json_->contains(key)) refuse(path + " is missing");
    return {json_->at(key), path};
  }

  template <class Read>
  auto each(Read read) const {
    if (!json_->is_array()) expected("an array");
    std::vector<decltype(read(*this))> items;
    for (const Json& item : *json_) {
      items.push_back(read(Node(item, path_ + "[" + std::to_string(items.size()) + "]")));
    }
    return items;
  }

  template <class Read>
  auto map_at(const std::string& key, Read read) const {
    std::map<std::string, decltype(read(*this))> items;
    if (!has(key)) return items;
    const Node object = (*this)[key];
    if (!object.json().is_object()) object.expected("an object");
    for (const auto& item : object.json().items()) items[item.key()] = read(object[item.key()]);
    return items;
  }

 private:
  const Json* json_;
  std::string path_;
};

std::string text(const Node& node) {
  if (!node.json().is_string()) node.expected("text");
  return node.json().get<std::string>();
}

// A number, or one spelled as a string.
double number(const Node& node) {
  if (node.json().is_number()) return node.json().get<double>();
  if (!node.json().is_string()) node.expected("a number");
  const std::string digits = text(node);
  double value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc() || end != digits.data() + digits.size()) node.expected("a number");
  return value;
}

double finite_number(const Node& node) {
  const double value = number(node);
  if (!std::isfinite(value)) node.expected("a finite number");
  return value;
}

std::uint64_t count(const Node& node) {
  if (!node.json().is_number_unsigned()) node.expected("a whole number, not negative");
  return node.json().get<std::uint64_t>();
}

bool flag_at(const Node& node, const std::string& key) {
  if (node.has(key) && !node[key].json().is_boolean()) node[key].expected("true or false");
  return node.has(key) && node[key].json().get<bool>();
}

std::string text_at(const Node& node, const std::string& key) {
  return node.has(key) ? text(node[key]) : "";
}

std::optional<double> number_at(const Node& node, const std::string& key) {
  return node.has(key) ? std::optional(number(node[key])) : std::nullopt;
}

template <class Lookup>
auto named(const Node& node, Lookup lookup) {
  const auto value = lookup(text(node));
  if (!value) node.expected("a name that this version of seamfuzz knows");
  return *value;
}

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
  result.points = node["points"].each([](const Node& point) { return point.each(finite_number); });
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
  result.depth = number_at(node, "depth").value_or(0);
  result.logic = flag_at(node, "logic");
  return result;
}

FunctionName function_name(const Node& node) {
  return {text(node["kernel"]), named(node["type"], type_named), text(node["op"]),
          text_at(node, "method")};
}

Finding finding(const Node& node) {
  return {function_name(node),  named(node["kind"], kind_named), text_at(node, "scene"),
          count(node["count"]), example(node["smallest"]),       example(node["deepest"])};
}

Source source(const Node& node) {
  return {text_at(node, "file"),    text_at(node, "command"),  text_at(node, "cxxflags"),
          text_at(node, "ldflags"), text_at(node, "compiler"), text_at(node, "compiler_version"),
          flag_at(node, "derived")};
}

Run run(const Node& node) {
  const std::vector<double> ends = node["range"].each(finite_number);
  if (ends.size() != 2) node["range"].expected("two numbers");
  return {.function = function_name(node),
          .source = node.has("source") ? std::optional(source(node["source"])) : std::nullopt,
          .conditions = {{ends[0], ends[1], flag_at(node, "full_range")},
                         number_at(node, "max_edge"),
                         number_at(node, "epsilon")},
          .conventions = node.map_at("conventions", text),
          .domain = node.map_at("domain", text),
          .flawed = text_at(node, "flawed"),
          .cases = count(node["cases"]),
          .libfuzzer_cases = count(node["libfuzzer_cases"]),
          .skipped = count(node["skipped"]),
          .families = node.map_at("families", count),
          .scenes = node.map_at("scenes", count),
          .notes = node.map_at("notes", count),
          .seconds = number(node["seconds"])};
}

Settings settings(const Node& node) {
  return {.seed = count(node["seed"]),
          .cases = node.has("cases") ? std::optional(count(node["cases"])) : std::nullopt,
          .seconds = number_at(node, "time"),
          .gate = {node["fail_on"].each([](const Node& item) { return named(item, class_named); }),
                   number_at(node, "tolerance")}};
}

Json parse(std::string_view content) {
  const auto limit_nesting = [](int depth, Json::parse_event_t, Json&) {
    if (depth > max_nesting) refuse("it is nested more deeply than any file of seamfuzz");
    return true;
  };
  try {
    return Json::parse(content, limit_nesting);
  } catch (const Json::parse_error& error) {
    if (error.byte > content.size()) refuse(content.empty() ? "it is empty" : "it is cut short");
    refuse("it is not valid JSON, at byte " + std::to_string(error.byte));
  } catch (const Json::out_of_range&) {
    refuse("it holds a number that is too large for a double");
  }
}

}  // namespace

Results results_from_json(std::string_view content) {
  const Json json = parse(content);
  const Node root(json, "");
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
  } else {
    results = {settings(root["settings"]), root["runs"].each(run), root["findings"].each(finding)};
  }
  for (const Finding& item : results.findings) {
    if (results.run_of(item) == nullptr) refuse("the finding " + item.id() + " has no run");
  }
  return results;
}

}  // namespace seamfuzz
