// Squared distances between points, shots and triangles in space. Private to the oracle.
#pragma once

#include <array>
#include <optional>

#include "oracle/places.hpp"

namespace seamfuzz::oracle {

using Corners = std::array<Vector3, 3>;

// The points from + t * step, for t from 0 to 1, or without end.
struct Stretch {
  Vector3 from;
  Vector3 step;
  bool is_ray = false;

  // Whether t = top / bottom is among them. Requires a positive bottom.
  bool has(const Number& top, const Number& bottom) const {
    return top.sign() != CGAL::NEGATIVE && (is_ray || !(bottom < top));
  }
};

inline Stretch edge_of(const Corners& face, std::size_t i) {
  return {face[i], face[(i + 1) % 3] - face[i]};
}

inline Vector3 normal_to(const Corners& face) {
  return CGAL::cross_product(face[1] - face[0], face[2] - face[0]);
}

inline Quotient squared_gap(const Vector3& p, const Stretch& line) {
  const Vector3 offset = p - line.from;
  const Number along = offset * line.step;
  if (along.sign() != CGAL::POSITIVE) return {offset.squared_length()};
  const Number whole = line.step.squared_length();
  if (!line.has(along, whole)) return {(offset - line.step).squared_length()};
  return {offset.squared_length() * whole - along * along, whole};
}

inline Quotient squared_gap(const Vector3& p, const Corners& face) {
  const Vector3 normal = normal_to(face);
  std::optional<Quotient> least;
  for (std::size_t i = 0; i < 3; ++i) {
    const Stretch edge = edge_of(face, i);
    if (CGAL::determinant(edge.step, p - edge.from, normal).sign() == CGAL::POSITIVE) continue;
    const Quotient gap = squared_gap(p, edge);
    least = std::min(least.value_or(gap), gap, is_less);
  }
  if (least) return *least;
  const Number height = normal * (p - face[0]);
  return {height * height, normal.squared_length()};
}

// Where two lines that are not parallel come closest, if both reach that far.
struct Approach {
  Quotient t;  // along the first
  Quotient squared_gap;
};

inline std::optional<Approach> approach(const Stretch& one, const Stretch& other) {
  const Vector3 normal = CGAL::cross_product(one.step, other.step);
  const Number whole = normal.squared_length();
  if (whole.is_zero()) return std::nullopt;
  const Vector3 offset = other.from - one.from;
  const Number t = CGAL::determinant(offset, other.step, normal);
  if (!one.has(t, whole) || !other.has(CGAL::determinant(offset, one.step, normal), whole))
    return std::nullopt;
  const Number height = offset * normal;
  return Approach{{t, whole}, {height * height, whole}};
}

// From the shot to an edge, or from an end to the triangle.
inline Quotient squared_gap(const Stretch& shot, const Corners& face) {
  Quotient least = squared_gap(shot.from, face);
  const auto offer = [&](const Quotient& gap) { least = std::min(least, gap, is_less); };
  if (shot.step == CGAL::NULL_VECTOR) return least;
  if (!shot.is_ray) offer(squared_gap(shot.from + shot.step, face));
  for (std::size_t i = 0; i < 3 && !least.top.is_zero(); ++i) {
    const std::optional<Approach> closest = approach(shot, edge_of(face, i));
    if (closest) offer(closest->squared_gap);
    offer(squared_gap(face[i], shot));
  }
  return least;
}

}  // namespace seamfuzz::oracle
