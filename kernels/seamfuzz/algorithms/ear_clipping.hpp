// Cuts a simple ring into convex pieces, along diagonals. The ring may wind either way, and have
// straight corners and vertices that are repeated at once. Both methods are right whenever the
// kernel is.
#pragma once

#include <seamfuzz/concepts.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <utility>
#include <vector>

namespace seamfuzz {

// Triangles, each counter-clockwise. An ear is a left turn whose triangle holds no other vertex.
// If wrong signs leave none, the rest of the ring stays uncovered.
template <SEAMFUZZ_TYPE(Kernel) K>
std::vector<std::array<PointOf<K>, 3>> ear_clipping(const K& kernel, PointsOf<K> ring) {
  using P = PointOf<K>;
  std::vector<P> left(ring.begin(), ring.end());
  left.erase(std::unique(left.begin(), left.end()), left.end());
  if (left.size() > 1 && left.front() == left.back()) left.pop_back();
  if (left.size() < 3) return {};
  const auto corner_at = [&](std::size_t i) {
    return std::array{left[(i + left.size() - 1) % left.size()], left[i],
                      left[(i + 1) % left.size()]};
  };
  const auto turn_at = [&](const std::array<P, 3>& t) { return kernel.orient(t[0], t[1], t[2]); };
  // The least vertex is a corner of the hull.
  const auto least = std::min_element(left.begin(), left.end()) - left.begin();
  if (turn_at(corner_at(static_cast<std::size_t>(least))) == Turn::right)
    std::reverse(left.begin(), left.end());

  const auto is_ear = [&](const std::array<P, 3>& t) {
    const P low{std::min({t[0].x, t[1].x, t[2].x}), std::min({t[0].y, t[1].y, t[2].y})};
    const P high{std::max({t[0].x, t[1].x, t[2].x}), std::max({t[0].y, t[1].y, t[2].y})};
    return turn_at(t) == Turn::left && std::none_of(left.begin(), left.end(), [&](P p) {
             return in_box(p, low, high) && p != t[0] && p != t[1] && p != t[2] &&
                    kernel.orient(t[2], t[0], p) != Turn::right &&
                    kernel.orient(t[0], t[1], p) != Turn::right &&
                    kernel.orient(t[1], t[2], p) != Turn::right;
           });
  };
  std::vector<std::array<P, 3>> triangles;
  for (std::size_t i = 0, misses = 0; left.size() >= 3 && misses < left.size();) {
    ++misses;
    if (is_ear(corner_at(i))) {
      triangles.push_back(corner_at(i));
      left.erase(left.begin() + static_cast<std::ptrdiff_t>(i));
      misses = 0;
    }
    i = (i + 1) % left.size();
  }
  return triangles;
}

// Hertel and Mehlhorn (1983): takes out each diagonal of those triangles that leaves both its ends
// convex. That gives at most four times the fewest pieces.
template <SEAMFUZZ_TYPE(Kernel) K>
std::vector<std::vector<PointOf<K>>> hertel_mehlhorn(const K& kernel, PointsOf<K> ring) {
  using P = PointOf<K>;
  struct Side {
    P start;
    std::size_t next;
    std::size_t previous;
    bool is_gone = false;
  };
  std::vector<Side> sides;
  std::map<std::pair<P, P>, std::size_t> unmatched;
  const auto stays_convex = [&](std::size_t side, std::size_t twin) {
    return kernel.orient(sides[sides[side].previous].start, sides[side].start,
                         sides[sides[sides[twin].next].next].start) != Turn::right;
  };
  const auto bypass = [&](std::size_t side, std::size_t twin) {
    sides[sides[side].previous].next = sides[twin].next;
    sides[sides[twin].next].previous = sides[side].previous;
    sides[side].is_gone = true;
  };
  for (const std::array<P, 3>& t : ear_clipping(kernel, ring)) {
    const std::size_t first = sides.size();
    for (std::size_t i = 0; i < 3; ++i)
      sides.push_back({t[i], first + (i + 1) % 3, first + (i + 2) % 3});
    for (std::size_t i = 0; i < 3; ++i) {
      const auto twin = unmatched.extract({t[(i + 1) % 3], t[i]});
      if (!twin) {
        unmatched.emplace(std::pair(t[i], t[(i + 1) % 3]), first + i);
      } else if (stays_convex(first + i, twin.mapped()) && stays_convex(twin.mapped(), first + i)) {
        bypass(first + i, twin.mapped());
        bypass(twin.mapped(), first + i);
      }
    }
  }
  std::vector<std::vector<P>> pieces;
  for (std::size_t first = 0; first < sides.size(); ++first) {
    if (!sides[first].is_gone) pieces.emplace_back();
    for (std::size_t i = first; !std::exchange(sides[i].is_gone, true); i = sides[i].next)
      pieces.back().push_back(sides[i].start);
  }
  return pieces;
}

}  // namespace seamfuzz
