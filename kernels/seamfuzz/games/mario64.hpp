// Super Mario 64's floor test, bit for bit.
#pragma once

#include <seamfuzz/kernels/integer.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>

namespace seamfuzz::mario64 {

// A triangle that winds clockwise in (x, z).
struct Floor {
  Point<std::int16_t> a;
  Point<std::int16_t> b;
  Point<std::int16_t> c;
};

// Toward zero, and repeating every 65,536. Requires a finite x.
inline std::int16_t to_cell(float x) {
  return static_cast<std::int16_t>(static_cast<std::int32_t>(std::fmod(x, 65536.0F)));
}

inline Point<std::int16_t> to_cell(Point<float> p) { return {to_cell(p.x), to_cell(p.y)}; }

// No position at or beyond this, on either axis, has a floor.
inline constexpr int level_bound = 8192;

// The position is cast to whole numbers, and three 32-bit edge tests reject only on a negative. So
// a shared edge is claimed twice and cannot leak, and within the bound an answer can be wrong by up
// to sqrt(2) units.
inline bool is_on_floor(Point<float> position, const Floor& floor) {
  using Edges = Textbook<std::int16_t, Wrapping<std::int32_t>>;
  const Point<std::int16_t> p = to_cell(position);
  return std::abs(p.x) < level_bound && std::abs(p.y) < level_bound &&
         Edges{}.orient(floor.b, floor.a, p) != Turn::right &&
         Edges{}.orient(floor.c, floor.b, p) != Turn::right &&
         Edges{}.orient(floor.a, floor.c, p) != Turn::right;
}

// The first floor that passes wins.
inline std::optional<std::size_t> find_floor(Point<float> position,
                                             portable::ConstSpan<Floor> floors) {
  for (std::size_t i = 0; i < floors.size(); ++i) {
    if (is_on_floor(position, floors[i])) return i;
  }
  return std::nullopt;
}

}  // namespace seamfuzz::mario64
