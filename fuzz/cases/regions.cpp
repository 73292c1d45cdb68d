#include "fuzz/cases/regions.hpp"

#include <map>

#include "values/region.hpp"

namespace seamfuzz::fuzz {
namespace {

Region region_in(const std::vector<Point2d>& points, std::size_t start) {
  Region region;
  for (const auto [first, size] : closed_rings(points, start))
    region.emplace_back(&points[first], &points[first + size]);
  return region;
}

}  // namespace

void set_regions(Case& out, Point2d query, const std::vector<Region>& regions) {
  out.points = {query};
  out.parts.clear();
  std::map<Point2d, int> indices;
  for (const Region& region : regions) {
    if (out.scene != Scene::none) out.parts.emplace_back();
    for (const std::vector<Point2d>& ring : region) {
      for (std::size_t i = 0; i <= ring.size() && !ring.empty(); ++i) {
        const Point2d corner = ring[i % ring.size()];
        if (out.scene == Scene::none || !indices.contains(corner))
          indices[corner] = out.add(corner);
        if (out.scene != Scene::none) out.parts.back().push_back(indices[corner]);
      }
    }
    if (out.scene == Scene::none) return;
  }
}

std::vector<Region> regions_of(const Case& input) {
  if (input.scene == Scene::none) return {region_in(input.xy(), 1)};
  std::vector<Region> regions;
  regions.reserve(input.parts.size());
  for (const Indices& part : input.parts) regions.push_back(region_in(input.points_of(part), 0));
  return regions;
}

void reverse_rings(Region& region) {
  for (std::vector<Point2d>& ring : region) std::ranges::reverse(ring);
}

std::set<RegionEdge> edges_of(const std::vector<Region>& regions) {
  std::set<RegionEdge> edges;
  for (const Region& region : regions) {
    for (const Points2d ring : region) {
      for (std::size_t i = 0; i < ring.size(); ++i) edges.emplace(ring[i], ring.after(i));
    }
  }
  return edges;
}

}  // namespace seamfuzz::fuzz
