#include "level/survey.hpp"

#include <algorithm>
#include <cmath>

namespace seamfuzz::level {
namespace {

constexpr int finest_cells = 1 << 16;

using Cell = std::pair<int, int>;
using Stroke = std::pair<Cell, Cell>;

Point2d seen_in(const Outline& outline, const Map& map, Id vertex) {
  const Point3d p = map.position(vertex);
  const std::array<double, 2> seen = outline.seen(std::array{p.x, p.y, p.z});
  return {seen[0], seen[1]};
}

std::vector<Stroke> strokes_of(const Map& map, std::span<const Line> lines, const Outline& grid) {
  const auto cell = [&](Id vertex) {
    const Point2d p = seen_in(grid, map, vertex);
    return Cell{static_cast<int>(std::rint((p.x - grid.origin[0]) / grid.pitch)),
                static_cast<int>(std::rint((p.y - grid.origin[1]) / grid.pitch))};
  };
  std::vector<Stroke> strokes;
  for (const Line& line : lines) {
    if (cell(line.from) != cell(line.to)) strokes.emplace_back(cell(line.from), cell(line.to));
  }
  std::ranges::sort(strokes);
  strokes.erase(std::unique(strokes.begin(), strokes.end()), strokes.end());
  return strokes;
}

// Joins sorted strokes end to end, which halves their size.
std::vector<std::vector<int>> paths_of(const std::vector<Stroke>& strokes) {
  std::vector<std::vector<int>> paths;
  std::vector<bool> is_drawn(strokes.size());
  for (std::size_t first = 0; first < strokes.size(); ++first) {
    if (is_drawn[first]) continue;
    std::vector<int>& path =
        paths.emplace_back(std::vector{strokes[first].first.first, strokes[first].first.second});
    for (std::size_t i = first;;) {
      is_drawn[i] = true;
      const Cell end = strokes[i].second;
      path.insert(path.end(), {end.first, end.second});
      i = static_cast<std::size_t>(std::ranges::lower_bound(strokes, end, {}, &Stroke::first) -
                                   strokes.begin());
      while (i < strokes.size() && strokes[i].first == end && is_drawn[i]) ++i;
      if (i == strokes.size() || strokes[i].first != end) break;
    }
  }
  return paths;
}

}  // namespace

Outline outline_of(const Topology& topology, std::size_t most) {
  const Map& map = topology.map;
  Outline outline;
  if (map.is_solid) {
    outline.axes = {{{0.84, -0.27}, {0, 0.87}, {-0.54, -0.42}}};
    if (map.has_z_up) outline.axes = {{{0.84, -0.27}, {0.54, 0.42}, {0, 0.87}}};
  }
  Point2d low{INFINITY, INFINITY};
  Point2d high{-INFINITY, -INFINITY};
  for (const Id vertex : topology.weld) {
    if (vertex == no_id) continue;
    const Point2d p = seen_in(outline, map, vertex);
    low = {std::min(low.x, p.x), std::min(low.y, p.y)};
    high = {std::max(high.x, p.x), std::max(high.y, p.y)};
  }
  const double pitch = std::max(
      {(high.x - low.x) / finest_cells, (high.y - low.y) / finest_cells, map.grid, 1e-300});
  outline.origin = {low.x, low.y};
  outline.pitch = pitch;
  const bool rims_only =
      map.is_mesh() && !map.is_solid && topology.edges.size() > most && !topology.open.empty();
  const std::span<const Line> lines = rims_only ? topology.open : topology.edges;
  std::vector<Stroke> strokes = strokes_of(map, lines, outline);
  while (strokes.size() > most) {
    outline.pitch *= 2;
    strokes = strokes_of(map, lines, outline);
  }
  outline.paths = paths_of(strokes);
  outline.is_simplified = rims_only || outline.pitch != pitch;
  return outline;
}

}  // namespace seamfuzz::level
