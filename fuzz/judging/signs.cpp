#include <algorithm>
#include <numeric>

#include "fuzz/judging/laws.hpp"
#include "oracle/oracle.hpp"

namespace seamfuzz::fuzz {

namespace {

constexpr std::size_t max_sign_points = 7;

// Terms that add up to zero are all zero, or have both signs.
bool can_cancel(std::span<const int> signs) {
  return (std::ranges::max(signs) > 0) == (std::ranges::min(signs) < 0);
}

enum class WalkEnd { arrives, leaves, cycles };

WalkEnd walk(const Case& mesh, std::span<const int> turns, int outward, std::size_t face) {
  // The next face depends on this one alone, so a walk that is longer than the mesh is a cycle.
  for (std::size_t steps = 0; steps <= mesh.parts.size(); ++steps) {
    const std::span<const int> sides = turns.subspan(3 * face, 3);
    const auto edge = static_cast<std::size_t>(std::ranges::find(sides, outward) - sides.begin());
    if (edge == 3) return WalkEnd::arrives;
    const std::optional<std::size_t> next =
        face_across(mesh, mesh.parts[face][edge], mesh.parts[face][(edge + 1) % 3]);
    if (!next) return WalkEnd::leaves;
    face = *next;
  }
  return WalkEnd::cycles;
}

}  // namespace

const std::vector<Indices>& subsets(std::size_t points, std::size_t size) {
  static std::array<std::array<std::vector<Indices>, max_sign_points>, max_sign_points + 1> known;
  std::vector<Indices>& all = known[points][size];
  if (!all.empty()) return all;
  std::vector<char> is_in(size, 1);
  is_in.resize(points);
  do {
    Indices& subset = all.emplace_back();
    for (std::size_t i = 0; i < points; ++i)
      subset.insert(subset.end(), is_in[i] != 0 ? 1 : 0, static_cast<int>(i));
  } while (std::ranges::prev_permutation(is_in).found);
  return all;
}

bool can_be_real(std::size_t points, std::size_t size, std::span<const int> signs) {
  std::array<int, 1 << max_sign_points> sign{};  // by a mask of the points that are left out
  const unsigned all = (1U << points) - 1;
  const auto mask = [](const Indices& subset) {
    return std::accumulate(subset.begin(), subset.end(), 0U,
                           [](unsigned m, int i) { return m | 1U << i; });
  };
  for (auto next = signs.begin(); const Indices& subset : subsets(points, size))
    sign[all ^ mask(subset)] = *next++;
  // Leaving out each point in turn gives determinants whose alternating sum is zero.
  for (const Indices& subset : subsets(points, size + 1)) {
    std::array<int, max_sign_points> terms{};
    for (std::size_t i = 0; i <= size; ++i)
      terms[i] = sign[(all ^ mask(subset)) | 1U << subset[i]] * (i % 2 == 0 ? 1 : -1);
    if (!can_cancel(terms)) return false;
  }
  // The Grassmann-Pluecker identity for any four points, with all the others in common.
  return points < size + 2 || std::ranges::all_of(subsets(points, 4), [&](const Indices& four) {
           const auto pair = [&](std::size_t i, std::size_t j) {
             return sign[1U << four[i] | 1U << four[j]];
           };
           return can_cancel(std::array{pair(0, 1) * pair(2, 3), -pair(0, 2) * pair(1, 3),
                                        pair(0, 3) * pair(1, 2)});
         });
}

bool has_endless_walk(const Case& mesh, std::span<const int> got, std::span<const int> right) {
  const Indices& first = mesh.parts.front();
  const int outward =
      -static_cast<int>(oracle::orient(mesh.at(first[0]), mesh.at(first[1]), mesh.at(first[2])));
  for (std::size_t start = 0; start < mesh.parts.size(); ++start) {
    if (walk(mesh, got, outward, start) == WalkEnd::cycles &&
        walk(mesh, right, outward, start) == WalkEnd::arrives) {
      return true;
    }
  }
  return false;
}

}  // namespace seamfuzz::fuzz
