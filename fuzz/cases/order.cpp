#include "fuzz/cases/order.hpp"

#include <algorithm>

namespace seamfuzz::fuzz {
namespace {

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

bool is_smaller(Type type, const Specimen& a, const Specimen& b, std::size_t b_length) {
  if (a.logic != b.logic) return a.logic;
  if (a.points.size() != b.points.size()) return a.points.size() < b.points.size();
  const std::size_t a_length = written_length(type, a.points, b_length);
  if (a_length != b_length) return a_length < b_length;
  if (magnitude(a.points) != magnitude(b.points)) return magnitude(a.points) < magnitude(b.points);
  const auto [in_a, in_b] = std::mismatch(a.points.begin(), a.points.end(), b.points.begin());
  return in_a != a.points.end() ? *in_a < *in_b : a.parts < b.parts;
}

bool is_deeper(Type type, const Specimen& a, const Specimen& b, std::size_t b_length) {
  return a.depth != b.depth ? a.depth > b.depth : is_smaller(type, a, b, b_length);
}

}  // namespace seamfuzz::fuzz
