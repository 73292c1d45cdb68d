#include "fuzz/judging/meshes.hpp"

#include <set>

#include "fuzz/judging/surfaces.hpp"
#include "oracle/orient3d.hpp"
#include "oracle/surfaces.hpp"

namespace seamfuzz::fuzz {
namespace {

bool is_convex(Triangles<double> mesh, const std::set<Point3d>& corners) {
  return std::ranges::all_of(mesh, [&](const Triangle3d& face) {
    return std::ranges::none_of(corners, [&](Point3d p) {
      return oracle::orient3d(std::array{face[0], face[1], face[2], p}) == Sign::positive;
    });
  });
}

// Whether each edge is run once each way, and all faces are joined by edges.
bool is_one_surface(Triangles<double> mesh) {
  std::map<Edge3d, std::size_t> faces;
  for (std::size_t i = 0; i < 3 * mesh.size(); ++i) {
    if (!faces.emplace(Edge3d{mesh[i / 3][i % 3], mesh[i / 3][(i + 1) % 3]}, i / 3).second)
      return false;
  }
  std::vector<std::size_t> reached{0};
  std::vector<bool> is_reached(mesh.size());
  is_reached[0] = true;
  for (std::size_t i = 0; i < 3 * reached.size(); ++i) {
    const Triangle3d& face = mesh[reached[i / 3]];
    const auto other = faces.find({face[(i + 1) % 3], face[i % 3]});
    if (other == faces.end()) return false;
    if (!is_reached[other->second]) reached.push_back(other->second);
    is_reached[other->second] = true;
  }
  return reached.size() == mesh.size();
}

}  // namespace

bool is_one_solid(Triangles<double> mesh) {
  return std::ranges::none_of(mesh, is_flat) && is_one_surface(mesh) &&
         oracle::volume_sign(mesh) == Sign::positive && !oracle::touches_itself(mesh);
}

bool is_in_domain(const Domain& domain, Triangles<double> mesh) {
  if (domain.text.empty()) return true;
  std::set<Point3d> corners;
  for (const Triangle3d& face : mesh) corners.insert(face.begin(), face.end());
  const bool is_plain = domain.convex || domain.simple;
  return corners.size() <= domain.max_vertices &&
         !((is_plain || domain.no_degenerate) && std::ranges::any_of(mesh, is_flat)) &&
         (!domain.convex || is_convex(mesh, corners)) &&
         !(is_plain && oracle::touches_itself(mesh));
}

void collapse_edge(const Signature& signature, Case& input, int index) {
  const std::size_t lead = signature.lead();
  if (static_cast<std::size_t>(index) < lead || !signature.takes(input.points.size())) return;
  const Points3d points = input.xyz();
  const Triangles<double> mesh = as_triangles(points.subspan(lead));
  const std::size_t corner = static_cast<std::size_t>(index) - lead;
  const Triangle3d face = mesh[corner / 3];
  std::vector<Point3d> kept(points.begin(), points.first(lead).end());
  for (Triangle3d other : mesh) {
    std::ranges::replace(other, face[corner % 3], face[(corner + 1) % 3]);
    if (std::ranges::count(other, face[(corner + 1) % 3]) < 2)
      kept.insert(kept.end(), other.begin(), other.end());
  }
  input.xyz() = std::move(kept);
}

}  // namespace seamfuzz::fuzz
