// The pieces that the JSON writers share. Private to results/.
#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>

#include "results/results.hpp"

namespace seamfuzz {

using Json = nlohmann::ordered_json;

template <class Items, class Write>
Json array_of(const Items& items, Write write) {
  Json json = Json::array();
  for (const auto& item : items) json.push_back(write(item));
  return json;
}

// A whole number is written as one, and anything else in the digits that read back to it.
Json number_json(double x);
Json points_json(const std::vector<Coordinates>& points);

// Writes the answer under `key`. The value beside an area's winding goes under `key`_value.
void put_reply(Json& object, const std::string& key, const Reply& reply);

inline Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }
inline Json number_or_null(const std::optional<double>& x) { return x ? number_json(*x) : Json(); }

// Requires the results of a diff.
void put_diff(Json& json, const Results& results);

Json place_json(const Place& place);
Json level_json(const LevelSurvey& level);

// Indented, with each array of plain values or of points on one line.
std::string json_text(const Json& json);

}  // namespace seamfuzz
