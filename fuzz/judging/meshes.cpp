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

// The faces that are joined by edges. Empty unless each edge is run once each way.
std::vector<std::vector<Triangle3d>> shells_in(Triangles<double> mesh) {
  std::map<Edge3d, std::size_t> faces;
  for (std::size_t i = 0; i < 3 * mesh.size(); ++i) {
    if (!faces.emplace(Edge3d{mesh[i / 3][i % 3], mesh[i / 3][(i + 1) % 3]}, i / 3).second)
      return {};
  }
  std::vector<std::vector<Triangle3d>> shells;
  std::vector<bool> is_reached(mesh.size());
  for (std::size_t first = 0; first < mesh.size(); ++first) {
    if (is_reached[first]) continue;
    is_reached[first] = true;
    std::vector<Triangle3d>& shell = shells.emplace_back(1, mesh[first]);
    for (std::size_t i = 0; i < 3 * shell.size(); ++i) {
      const auto other = faces.find({shell[i / 3][(i + 1) % 3], shell[i / 3][i % 3]});
      if (other == faces.end()) return {};
      if (!is_reached[other->second]) shell.push_back(mesh[other->second]);
      is_reached[other->second] = true;
    }
  }
  return shells;
}

}  // namespace

bool bounds_a_solid(Triangles<double> mesh) {
  if (std::ranges::any_of(mesh, is_flat)) return false;
  const std::vector<std::vector<Triangle3d>> shells = shells_in(mesh);
  for (const std::vector<Triangle3d>& shell : shells) {
    int round_it = 0;
    for (const std::vector<Triangle3d>& other : shells) {
      const std::optional<int> winding =
          &other == &shell ? 0 : oracle::mesh_winding(shell[0][0], other);
      if (!winding) return false;
      round_it += *winding;
    }
    // One that faces inward is a cavity.
    if (round_it != (oracle::volume_sign(shell) == Sign::positive ? 0 : 1)) return false;
  }
  return !shells.empty() && !oracle::touches_itself(mesh);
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
