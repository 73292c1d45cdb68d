// GeoJSON (RFC 7946). nlohmann-json reads numbers with strtod, which rounds correctly.
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "level/readers/coordinate.hpp"
#include "level/readers/features.hpp"
#include "values/json_limits.hpp"

namespace seamfuzz::level {
namespace {

using Json = nlohmann::json;

// A value, and the way to it for a message.
struct Node {
  const Json& json;
  const Node* parent = nullptr;
  const char* key = nullptr;  // or else
  std::size_t index = 0;

  std::string path() const {
    if (parent == nullptr) return "";
    const std::string before = parent->path();
    if (key == nullptr) return before + "[" + std::to_string(index) + "]";
    return before.empty() ? key : before + "." + key;
  }
  [[noreturn]] void refuse(const std::string& cause) const {
    throw std::runtime_error(parent == nullptr ? cause : path() + ": " + cause);
  }
  void refuse_if(const std::string& cause) const {
    if (!cause.empty()) refuse(cause);
  }
  Node operator[](const char* name) const {
    if (!json.contains(name)) refuse(std::string("expected a GeoJSON object with '") + name + "'");
    return {json[name], this, name};
  }
  template <class Visit>
  void each(Visit visit) const {
    if (!json.is_array()) refuse("expected an array");
    for (std::size_t i = 0; i < json.size(); ++i) visit(Node{json[i], this, nullptr, i});
  }
};

Json parse(std::string_view text) {
  if (text.size() > max_geojson_bytes)
    throw std::runtime_error("it is larger than the limit of 256 MiB for GeoJSON");
  // Each level of a collection is an object and an array, and properties may nest as they like.
  if (const std::optional<JsonExcess> excess = json_excess(text, 4 * max_level_nesting))
    refuse_at(text, excess->offset, excess->cause);
  try {
    return Json::parse(text, nullptr, true, true);
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size()) refuse_at(text, text.size(), "it is cut short");
    const std::string_view rest = text.substr(error.byte - 1);
    refuse_at(
        text, error.byte - 1,
        "it is not valid JSON at " + in_quotes(rest.substr(0, rest.find_first_of(",]\n", 1))));
  } catch (const Json::out_of_range& error) {
    // Its message quotes the number.
    const std::string_view message = error.what();
    const std::size_t start = message.find('\'') + 1;
    refuse_at(text, text.find(message.substr(start, message.rfind('\'') - start)),
              "the number is too large for a double");
  }
}

std::string title_of(const Json& feature) {
  const Json properties = feature.value("properties", Json());
  for (const char* key : {"name", "NAME", "Name"}) {
    if (properties.contains(key) && properties[key].is_string())
      return properties[key].get<std::string>().substr(0, 200);
  }
  const Json id = feature.value("id", Json());
  if (id.is_number()) return "id " + id.dump();
  return id.is_string() ? "id " + id.get<std::string>().substr(0, 200) : "";
}

class Reader {
 public:
  Level read(const Node& root) {
    read_object(root);
    return features_.finish(0);
  }

 private:
  static std::string type_of(const Node& node) {
    const Node type = node["type"];
    if (!type.json.is_string()) type.refuse("expected text");
    return type.json.get<std::string>();
  }

  void read_object(const Node& node) {
    if (node.json.is_array()) return node.each([&](const Node& item) { read_object(item); });
    const std::string type = type_of(node);
    if (type == "Topology")
      node.refuse("this is TopoJSON; turn it into GeoJSON first, with topo2geo for one");
    if (type == "FeatureCollection") return read_object(node["features"]);
    features_.begin(title_of(node.json));
    read_geometry(type == "Feature" ? node["geometry"] : node);
  }

  static Point2d position(const Node& node) {
    const Json& json = node.json;
    if (!json.is_array() || json.size() < 2 || !json[0].is_number() || !json[1].is_number())
      node.refuse("expected a position of two numbers or more");
    const Point2d p{json[0].get<double>() + 0.0, json[1].get<double>() + 0.0};
    if (std::max(std::abs(p.x), std::abs(p.y)) > max_level_coordinate)
      node.refuse("it is beyond the limit of ±1e30");
    return p;
  }

  void read_point(const Node& node) {
    if (node.json != Json::array()) position(node);
    features_.leave_out_point();
  }

  void read_line(const Node& node) {
    node.each([&](const Node& item) { features_.add_vertex(position(item)); });
    node.refuse_if(features_.end_line());
  }

  void read_polygon(const Node& node) {
    node.each([&](const Node& ring) {
      ring.each([&](const Node& item) { features_.add_vertex(position(item)); });
      ring.refuse_if(features_.end_ring(ring.index > 0));
    });
  }

  void read_geometry(const Node& node) {
    if (node.json.is_null()) return;
    const std::string type = type_of(node);
    if (type == "GeometryCollection")
      return node["geometries"].each([&](const Node& item) { read_geometry(item); });
    for (const auto& [name, read_one] : {std::pair{"Point", &Reader::read_point},
                                         {"LineString", &Reader::read_line},
                                         {"Polygon", &Reader::read_polygon}}) {
      const auto read_part = std::bind_front(read_one, this);
      if (type == name) return read_part(node["coordinates"]);
      if (type == std::string("Multi") + name) return node["coordinates"].each(read_part);
    }
    node["type"].refuse(in_quotes(type) + " is not a geometry of GeoJSON");
  }

  Features features_{"GeoJSON", "feature"};
};

}  // namespace

Level read_geojson(std::string_view text) {
  const Json json = parse(text);
  return Reader().read({json});
}

}  // namespace seamfuzz::level
