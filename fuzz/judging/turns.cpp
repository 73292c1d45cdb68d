#include "fuzz/judging/turns.hpp"

#include <algorithm>

#include "oracle/oracle.hpp"

namespace seamfuzz::fuzz {
namespace {

template <class Visit>
void for_each_triple(std::size_t points, Visit visit) {
  for (std::size_t i = 0; i < points; ++i) {
    for (std::size_t j = i + 1; j < points; ++j) {
      for (std::size_t k = j + 1; k < points; ++k) visit(i, j, k);
    }
  }
}

// Terms that add up to zero are all zero, or have both signs.
bool can_cancel(std::initializer_list<int> signs) {
  return (std::max(signs) > 0) == (std::min(signs) < 0);
}

enum class WalkEnd { arrives, leaves, cycles };

WalkEnd walk(const Case& mesh, std::span<const Turn> turns, Turn outward, std::size_t face) {
  // The next face depends on this one alone, so a walk that is longer than the mesh is a cycle.
  for (std::size_t steps = 0; steps <= mesh.parts.size(); ++steps) {
    const std::span<const Turn> sides = turns.subspan(3 * face, 3);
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

void ask_each_triple(const Case& input, Calls& calls) {
  for_each_triple(input.points.size(), [&](std::size_t i, std::size_t j, std::size_t k) {
    calls.add(input, {static_cast<int>(i), static_cast<int>(j), static_cast<int>(k)});
  });
}

bool can_be_real(std::size_t points, std::span<const Turn> turns) {
  int sign[5][5][5]{};
  auto turn = turns.begin();
  for_each_triple(points, [&](std::size_t i, std::size_t j, std::size_t k) {
    const int s = static_cast<int>(*turn++);
    sign[i][j][k] = sign[j][k][i] = sign[k][i][j] = s;
    sign[j][i][k] = sign[k][j][i] = sign[i][k][j] = -s;
  });
  for (std::size_t t = points == 5 ? 0 : 4; t < 5; ++t) {
    // The four points other than t.
    const auto other = [&](std::size_t i) { return i < t ? i : i + 1; };
    const std::size_t a = other(0);
    const std::size_t b = other(1);
    const std::size_t c = other(2);
    const std::size_t d = other(3);
    // Both diagonals cut a quadrilateral into the same signed area.
    if (!can_cancel({sign[a][b][c], sign[a][c][d], -sign[a][b][d], -sign[b][c][d]})) return false;
    // The Grassmann-Pluecker identity for the four vectors from t. Without a fifth point it is all
    // zeros.
    if (!can_cancel({sign[t][a][b] * sign[t][c][d], -sign[t][a][c] * sign[t][b][d],
                     sign[t][a][d] * sign[t][b][c]})) {
      return false;
    }
  }
  return true;
}

void ask_each_edge(const Case& input, Calls& calls) {
  for (const Indices& face : input.parts) {
    for (std::size_t i = 0; i < 3; ++i) calls.add(input, {face[i], face[(i + 1) % 3], 0});
  }
}

bool has_endless_walk(const Case& mesh, std::span<const Turn> got, std::span<const Turn> right) {
  const Indices& first = mesh.parts.front();
  const Turn outward =
      opposite(oracle::orient(mesh.at(first[0]), mesh.at(first[1]), mesh.at(first[2])));
  for (std::size_t start = 0; start < mesh.parts.size(); ++start) {
    if (walk(mesh, got, outward, start) == WalkEnd::cycles &&
        walk(mesh, right, outward, start) == WalkEnd::arrives) {
      return true;
    }
  }
  return false;
}

}  // namespace seamfuzz::fuzz
