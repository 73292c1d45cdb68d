#include "fuzz/cases/order.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>

namespace seamfuzz::fuzz {
namespace {

// By coordinates, and then a negative zero comes after zero, so that no two cases tie.
std::partial_ordering compare_points(std::span<const double> a, std::span<const double> b) {
  const auto by_value =
      std::lexicographical_compare_three_way(a.begin(), a.end(), b.begin(), b.end());
  const auto by_sign = [](double x, double y) { return std::signbit(x) <=> std::signbit(y); };
  return std::is_neq(by_value) ? by_value
                               : std::lexicographical_compare_three_way(
                                     a.begin(), a.end(), b.begin(), b.end(), by_sign);
}

double magnitude(PointSpan points) {
  double sum = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    sum += std::accumulate(points[i].begin(), points[i].end(), 0.0,
                           [](double s, double x) { return s + std::abs(x); });
  }
  return sum;
}

}  // namespace

std::size_t written_length(Type type, PointSpan points, std::size_t enough) {
  DecimalBuffer buffer;
  std::size_t length = 0;
  for (const double x : points.coordinates()) {
    length += shortest_decimal(type, x, buffer).size();
    if (length > enough) break;
  }
  return length;
}

// A number that three decimals do not give takes five characters or more.
std::size_t least_written_length(Type type, PointSpan points) {
  std::size_t least = points.coordinates().size();
  for (const double x : points.coordinates()) {
    const double decimal = nearest_whole(x * 1000) / 1000;
    const bool is_long = (type == Type::f64 ? decimal : nearest_value(type, decimal)) != x;
    least += std::size_t{4} * static_cast<std::size_t>(is_long) *
             static_cast<std::size_t>(std::abs(x) < 1e9);
  }
  return least;
}

bool is_smaller(Type type, const Specimen& a, const Specimen& b, std::size_t b_length) {
  if (a.logic != b.logic) return a.logic;
  if (a.points.size() != b.points.size()) return a.points.size() < b.points.size();
  if (least_written_length(type, a.points) > b_length) return false;
  const std::size_t a_length = written_length(type, a.points, b_length);
  if (a_length != b_length) return a_length < b_length;
  if (const auto order = magnitude(a.points) <=> magnitude(b.points); std::is_neq(order))
    return std::is_lt(order);
  for (std::size_t i = 0; i < a.points.size(); ++i) {
    if (const auto order = compare_points(a.points[i], b.points[i]); std::is_neq(order))
      return std::is_lt(order);
  }
  return a.parts < b.parts;
}

bool is_deeper(Type type, const Specimen& a, const Specimen& b, std::size_t b_length) {
  return a.depth != b.depth ? a.depth > b.depth : is_smaller(type, a, b, b_length);
}

void add_to_sample(std::vector<Place>& sample, const Place& place) {
  constexpr std::size_t most = 200;
  // Scrambling the position spreads the sample over the level.
  const auto rank = [](const Place& item) {
    std::uint64_t hash = 0;
    for (const double x : item.at)
      hash = std::rotl((hash ^ std::bit_cast<std::uint64_t>(x)) * 0x9e3779b97f4a7c15, 29);
    return std::tuple<std::uint64_t, const Coordinates&, const std::string&, const std::string&>(
        hash * 0x9e3779b97f4a7c15, item.at, item.map, item.what);
  };
  const auto at = std::ranges::lower_bound(sample, rank(place), {}, rank);
  if (at == sample.end() ? sample.size() >= most : *at == place) return;
  sample.insert(at, place);
  sample.resize(std::min(sample.size(), most));
}

double with_digits(double x, int digits) {
  DecimalBuffer text;
  const char* end =
      std::to_chars(text.begin(), text.end(), x, std::chars_format::scientific, digits - 1).ptr;
  std::from_chars(text.data(), end, x);
  return x;
}

}  // namespace seamfuzz::fuzz
