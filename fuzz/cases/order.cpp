#include "fuzz/cases/order.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace seamfuzz::fuzz {
namespace {

// As `<`, but a negative zero comes after zero, so that no two cases tie.
auto rank_of(P p) { return std::tuple(p.x, p.y, std::signbit(p.x), std::signbit(p.y)); }

double magnitude(Ring points) {
  double sum = 0;
  for (const P p : points) sum += std::abs(p.x) + std::abs(p.y);
  return sum;
}

}  // namespace

std::size_t written_length(Type type, Ring points, std::size_t enough) {
  DecimalBuffer buffer;
  std::size_t length = 0;
  for (const P p : points) {
    for (const double x : {p.x, p.y}) {
      length += shortest_decimal(type, x, buffer).size();
      if (length > enough) return length;
    }
  }
  return length;
}

// A number that three decimals do not give takes five characters or more.
std::size_t least_written_length(Type type, Ring points) {
  std::size_t least = 2 * points.size();
  for (const P p : points) {
    for (const double x : {p.x, p.y}) {
      const double decimal = nearest_whole(x * 1000) / 1000;
      const bool is_long = (type == Type::f64 ? decimal : nearest_value(type, decimal)) != x;
      least += std::size_t{4} * static_cast<std::size_t>(is_long) *
               static_cast<std::size_t>(std::abs(x) < 1e9);
    }
  }
  return least;
}

bool is_smaller(Type type, const Specimen& a, const Specimen& b, std::size_t b_length) {
  if (a.logic != b.logic) return a.logic;
  if (a.points.size() != b.points.size()) return a.points.size() < b.points.size();
  if (least_written_length(type, a.points) > b_length) return false;
  const std::size_t a_length = written_length(type, a.points, b_length);
  if (a_length != b_length) return a_length < b_length;
  if (magnitude(a.points) != magnitude(b.points)) return magnitude(a.points) < magnitude(b.points);
  const auto [in_a, in_b] = std::ranges::mismatch(a.points, b.points, {}, rank_of, rank_of);
  return in_a != a.points.end() ? rank_of(*in_a) < rank_of(*in_b) : a.parts < b.parts;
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
