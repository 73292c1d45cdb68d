#include "fuzz/functions/conventions.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>
#include <vector>

#include "oracle/depth.hpp"
#include "values/signature.hpp"

namespace seamfuzz::fuzz {
namespace {

[[noreturn]] void refuse(const std::string& key, const std::string& value) {
  throw std::runtime_error("'" + value + "' is not a value that '" + key + "' can take");
}

bool has(const Properties& properties, const std::string& key, std::string_view value) {
  const auto found = properties.find(key);
  return found != properties.end() && found->second == value;
}

std::uint64_t count_at(const Properties& properties, const std::string& key, std::uint64_t least) {
  const std::string& text = properties.at(key);
  std::uint64_t count = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  if (error != std::errc() || end != text.data() + text.size() || count < least) refuse(key, text);
  return count;
}

}  // namespace

std::span<const std::string_view> convention_values(std::string_view key) {
  static const std::map<std::string_view, std::vector<std::string_view>> values{
      {"ties", {"collinear", "either-side"}}, {"boundary", {"closed", "open", "half-open"}},
      {"culling", {"none", "back", "front"}}, {"ends", {"both", "neither", "start", "end"}},
      {"coplanar", {"miss", "hit"}},          {"fill", {"even-odd", "non-zero"}},
      {"value", {"area", "doubled", "sign"}}, {"winding", {"ccw", "cw"}},
      {"collinear", {"dropped", "kept"}},     {"first", {"once", "repeated"}},
      {"cuts", {"diagonals", "anywhere"}},
  };
  static constexpr std::array<std::string_view, 2> signs{"positive", "negative"};
  if (std::ranges::count(signatures(), key, &Signature::sign_key) > 0) return signs;
  const auto found = values.find(key);
  return found == values.end() ? std::span<const std::string_view>() : found->second;
}

Conventions::Conventions(Properties by_key) : text(std::move(by_key)) {
  for (const auto& [key, value] : text) {
    if (std::ranges::count(convention_values(key), value) == 0) refuse(key, value);
    if (value == "negative") sign = -1;
  }
  ties_take_a_side = has(text, "ties", "either-side");
  if (has(text, "boundary", "open")) boundary = Boundary::open;
  if (has(text, "boundary", "half-open")) boundary = Boundary::half_open;
  if (has(text, "culling", "back")) culled = 1;
  if (has(text, "culling", "front")) culled = -1;
  start_counts = !has(text, "ends", "neither") && !has(text, "ends", "end");
  end_counts = !has(text, "ends", "neither") && !has(text, "ends", "start");
  coplanar_hits = has(text, "coplanar", "hit");
  non_zero_fill = has(text, "fill", "non-zero");
  if (has(text, "value", "doubled")) area_factor = 2;
  if (has(text, "value", "sign")) area_factor.reset();
  clockwise_hull = has(text, "winding", "cw");
  keeps_collinear = has(text, "collinear", "kept");
  repeats_first = has(text, "first", "repeated");
  cuts_anywhere = has(text, "cuts", "anywhere");
}

Domain::Domain(const Properties& properties) {
  for (const char* key : {"shape", "order", "max-vertices", "degenerate", "whole-walls",
                          "max-faces", "approximate", "pieces", "outlines"}) {
    if (properties.contains(key)) text[key] = properties.at(key);
  }
  convex = has(text, "shape", "convex");
  simple = has(text, "shape", "simple");
  if (has(text, "order", "ccw")) order = Turn::left;
  if (has(text, "order", "cw")) order = Turn::right;
  no_degenerate = has(text, "degenerate", "excluded");
  if (text.contains("shape") && !convex && !simple) refuse("shape", text["shape"]);
  if (text.contains("order") && !order) refuse("order", text["order"]);
  if (text.contains("degenerate") && !no_degenerate) refuse("degenerate", text["degenerate"]);
  one_outline = has(text, "outlines", "one");
  if (text.contains("outlines") && !one_outline) refuse("outlines", text["outlines"]);
  if (text.contains("max-vertices")) max_vertices = count_at(text, "max-vertices", 3);
  if (text.contains("whole-walls")) {
    whole_walls = static_cast<double>(count_at(text, "whole-walls", 1));
  }
  if (text.contains("max-faces")) max_faces = count_at(text, "max-faces", 4);
  is_partition = has(text, "pieces", "partition");
  if (text.contains("pieces") && !is_partition) refuse("pieces", text["pieces"]);
  if (text.contains("approximate")) {
    char* end = nullptr;
    approximate = std::strtod(text["approximate"].c_str(), &end);
    if (*end != '\0' || !(*approximate > 0 && *approximate < 1))
      throw std::runtime_error(
          "approximate is a share of the shape's size, such as 0.01 for 1%, and not '" +
          text["approximate"] + "'");
  }
}

bool Domain::admits_ring(Points<double> ring) const {
  if (ring.size() < 3 || ring.size() > max_vertices) return false;
  if (no_degenerate && (has_zero_length_edge(ring) || oracle::is_flat(ring))) return false;
  if (order && oracle::winding(ring) != *order) return false;
  if (convex) return oracle::is_convex(ring);
  // A ring that crosses itself is neither clockwise nor counter-clockwise.
  return !(simple || order) || oracle::is_simple(ring);
}

bool has_zero_length_edge(Points<double> ring) {
  return ring[0] == ring[ring.size() - 1] ||
         std::adjacent_find(ring.begin(), ring.end()) != ring.end();
}

bool has_repeats(Points<double> points) {
  std::vector<Point<double>> sorted(points.begin(), points.end());
  std::sort(sorted.begin(), sorted.end());
  return std::adjacent_find(sorted.begin(), sorted.end()) != sorted.end();
}

}  // namespace seamfuzz::fuzz
