// Reads JSON values, and names the place of each one that is not as expected. Private to results/.
#pragma once

#include <charconv>
#include <stdexcept>

#include "results/json_values.hpp"
#include "values/json_limits.hpp"

namespace seamfuzz::reading {

// An ordered_json would take quadratic time on an object with many keys.
using Parsed = nlohmann::json;

inline constexpr int max_nesting = 32;

[[noreturn]] inline void refuse(const std::string& cause) { throw std::runtime_error(cause); }

// A value and its path from the root, so that each complaint can name its place.
class Node {
 public:
  Node(const Parsed& json, std::string path) : json_(&json), path_(std::move(path)) {}

  const Parsed& json() const { return *json_; }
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
    for (const Parsed& item : *json_) {
      items.push_back(read(Node(item, path_ + "[" + std::to_string(items.size()) + "]")));
    }
    return items;
  }

  template <class Read>
  auto map(Read read) const {
    if (!json_->is_object()) expected("an object");
    std::map<std::string, decltype(read(*this))> items;
    for (const auto& item : json_->items()) items[item.key()] = read((*this)[item.key()]);
    return items;
  }

  // These are empty if the key is missing.
  template <class Read>
  auto each_at(const std::string& key, Read read) const {
    return has(key) ? (*this)[key].each(read) : decltype(each(read)){};
  }
  template <class Read>
  auto map_at(const std::string& key, Read read) const {
    return has(key) ? (*this)[key].map(read) : decltype(map(read)){};
  }

 private:
  const Parsed* json_;
  std::string path_;
};

inline std::string text(const Node& node) {
  if (!node.json().is_string()) node.expected("text");
  return node.json().get<std::string>();
}

// A number, or one spelled as a string.
inline double number(const Node& node) {
  if (node.json().is_number()) return node.json().get<double>();
  if (!node.json().is_string()) node.expected("a number");
  const std::string digits = text(node);
  double value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc() || end != digits.data() + digits.size()) node.expected("a number");
  return value;
}

inline double finite_number(const Node& node) {
  const double value = number(node);
  if (!std::isfinite(value)) node.expected("a finite number");
  return value;
}

inline double non_negative(const Node& node) {
  const double value = finite_number(node);
  if (value < 0) node.expected("a number that is not negative");
  return value;
}

inline Coordinates coordinates(const Node& node) {
  Coordinates point = node.each(finite_number);
  if (point.size() < 2) node.expected("two numbers or more");
  return point;
}

inline std::uint64_t count(const Node& node) {
  if (!node.json().is_number_unsigned()) node.expected("a whole number, not negative");
  return node.json().get<std::uint64_t>();
}

inline bool flag_at(const Node& node, const std::string& key) {
  if (node.has(key) && !node[key].json().is_boolean()) node[key].expected("true or false");
  return node.has(key) && node[key].json().get<bool>();
}

// Empty if the key is missing or null.
template <class Read>
auto optional_at(const Node& node, const std::string& key, Read read) {
  return node.has(key) ? std::optional(read(node[key])) : std::nullopt;
}

inline std::string text_at(const Node& node, const std::string& key) {
  return optional_at(node, key, text).value_or("");
}

template <class Lookup>
auto named(const Node& node, Lookup lookup) {
  const auto value = lookup(text(node));
  if (!value) node.expected("a name that this version of seamfuzz knows");
  return *value;
}

Place read_place(const Node& node);
LevelSurvey read_level(const Node& node);

inline Parsed parse(std::string_view content) {
  if (const std::optional<JsonExcess> excess = json_excess(content, max_nesting))
    refuse(excess->cause);
  try {
    return Parsed::parse(content);
  } catch (const Parsed::parse_error& error) {
    if (error.byte > content.size()) refuse(content.empty() ? "it is empty" : "it is cut short");
    refuse("it is not valid JSON, at byte " + std::to_string(error.byte));
  } catch (const Parsed::out_of_range&) {
    refuse("it holds a number that is too large for a double");
  }
}

}  // namespace seamfuzz::reading
