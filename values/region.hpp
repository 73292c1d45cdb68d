// A region is one polygon or several, with holes. In a call its rings follow each other, and each
// ends where its first point comes again. The first is an outline. A ring that winds the other way
// is a hole of the outline before it.
#pragma once

#include <cstddef>
#include <vector>

namespace seamfuzz {

// Telling how rings are nested takes time for each ring and point.
inline constexpr std::size_t max_rings_times_points = 100'000'000;

// The items of one ring, without the one that closes it.
struct RingPlace {
  std::size_t first;
  std::size_t size;
};

// The rings that start at `first`. Empty unless they all close, with three corners or more.
template <class Items>
std::vector<RingPlace> closed_rings(const Items& items, std::size_t first) {
  std::vector<RingPlace> rings;
  while (first < items.size()) {
    std::size_t end = first + 1;
    while (end < items.size() && items[end] != items[first]) ++end;
    if (end == items.size() || end < first + 3) return {};
    rings.push_back({first, end - first});
    first = end + 1;
  }
  return rings;
}

}  // namespace seamfuzz
