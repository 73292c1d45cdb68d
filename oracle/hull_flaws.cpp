#include "oracle/hull_flaws.hpp"

#include "oracle/face_tree.hpp"
#include "oracle/surfaces.hpp"

namespace seamfuzz::oracle {

std::optional<Witness> furthest_outside(const Hull3d& hull, Points3d points) {
  if (points.empty()) return std::nullopt;
  const Lens lens(corners_in(hull.faces()), points);
  const FaceTree tree(hull.faces(), lens);
  std::vector<std::pair<double, Point3d>> ranked;
  for (const Point3d p : points) ranked.emplace_back(-tree.rough_distance(lens.in(p)), p);
  std::sort(ranked.begin(), ranked.end());
  for (const auto& [rank, p] : ranked) {
    if (!hull.contains(p)) return {{p, tree.distance(p)}};
  }
  return std::nullopt;
}

std::optional<Witness> deepest_dent(const Hull3d& hull, Triangles<double> surface) {
  std::vector<Point3d> centroids;
  for (const Triangle3d& face : surface) {
    if (hull.rises_above(face)) centroids.push_back(centroid_of(face));
  }
  if (centroids.empty()) return std::nullopt;
  const Lens lens(corners_in(hull.faces()), {});
  const FaceTree tree(hull.faces(), lens);
  std::pair<double, Point3d> deepest{-1, centroids[0]};
  for (const Point3d p : centroids)
    deepest = std::max(deepest, std::pair(tree.rough_distance(lens.in(p)), p));
  return {{deepest.second, tree.distance(deepest.second)}};
}

std::optional<Witness> dent_of_piece(const Hull3d& hull, Triangles<double> surface) {
  std::vector<Triangle3d> inner;
  for (const Triangle3d& face : surface) {
    if (hull.rises_above({face[1], face[0], face[2]})) inner.push_back(face);
  }
  return deepest_dent(hull, inner);
}

double mean_thickness(const Hull3d& hull) {
  return hull.is_flat() ? 0 : 2 * volume_gap(hull.faces(), {nullptr, 0});
}

}  // namespace seamfuzz::oracle
