#pragma once

#include <seamfuzz/concepts.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace seamfuzz {

// Andrew's monotone chain: the strict corners, counter-clockwise from the least point. Points on
// one line give its two ends, and equal points count once.
//
// Right whenever the kernel is.
template <SEAMFUZZ_TYPE(Kernel) K>
std::vector<PointOf<K>> monotone_chain(const K& kernel, PointsOf<K> points) {
  std::vector<PointOf<K>> sorted(points.begin(), points.end());
  std::sort(sorted.begin(), sorted.end());
  sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
  if (sorted.size() < 3) return sorted;

  std::vector<PointOf<K>> hull;
  const auto add_chain = [&](auto first, auto last) {
    const std::size_t base = hull.size();
    for (; first != last; ++first) {
      while (hull.size() >= base + 2 &&
             kernel.orient(hull[hull.size() - 2], hull.back(), *first) != Turn::left) {
        hull.pop_back();
      }
      hull.push_back(*first);
    }
    // The other chain starts with this point.
    hull.pop_back();
  };
  add_chain(sorted.begin(), sorted.end());
  add_chain(sorted.rbegin(), sorted.rend());
  return hull;
}

}  // namespace seamfuzz
