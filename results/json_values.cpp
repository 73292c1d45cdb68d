#include "results/json_values.hpp"

#include <algorithm>
#include <cmath>

namespace seamfuzz {
namespace {

bool holds_object(const Json& json) {
  return json.is_object() ||
         (json.is_array() && std::any_of(json.begin(), json.end(), holds_object));
}

std::string one_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void write(const Json& json, const std::string& indent, std::string& out) {
  if (json.empty() || !holds_object(json)) {
    out += one_line(json);
    return;
  }
  const std::string inner = indent + "  ";
  const char* separator = json.is_object() ? "{\n" : "[\n";
  for (const auto& item : json.items()) {
    out += separator + inner;
    if (json.is_object()) out += one_line(item.key()) + ": ";
    write(item.value(), inner, out);
    separator = ",\n";
  }
  out += "\n" + indent + (json.is_object() ? "}" : "]");
}

Json signed_number(double x) { return x == 0 && std::signbit(x) ? Json(x) : number_json(x); }

}  // namespace

Json number_json(double x) {
  // JSON has no NaN or infinity, and nlohmann-json would write null.
  if (std::isnan(x)) return "nan";
  if (std::isinf(x)) return x > 0 ? "inf" : "-inf";
  return std::abs(x) <= 0x1p53 && x == std::trunc(x) ? Json(static_cast<std::int64_t>(x)) : Json(x);
}

Json points_json(const std::vector<Coordinates>& points) {
  return array_of(points, [&](const Coordinates& point) { return array_of(point, signed_number); });
}

void put_reply(Json& object, const std::string& key, const Reply& reply) {
  if (reply.indices) {
    object[key] = *reply.indices;
  } else if (reply.word.empty()) {
    object[key] = reply.value ? signed_number(*reply.value) : Json();
  } else {
    object[key] = reply.word;
    if (reply.value) object[key + "_value"] = signed_number(*reply.value);
    if (!reply.point.empty()) object[key + "_point"] = array_of(reply.point, signed_number);
    if (!reply.parts.empty()) object[key + "_parts"] = reply.parts;
    if (!reply.solids.empty()) object[key + "_solids"] = reply.solids;
    if (!reply.made.empty()) object[key + "_made"] = points_json(reply.made);
    for (const ReplyFlaw& flaw : reply.flaws) {
      object[key + "_flaws"].push_back(
          {{"kind", name(flaw.kind)}, {"what", flaw.what}, {"at", array_of(flaw.at, number_json)}});
    }
  }
}

std::string json_text(const Json& json) {
  std::string out;
  write(json, "", out);
  return out + "\n";
}

}  // namespace seamfuzz
