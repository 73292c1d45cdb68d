#include "fuzz/judging/surfaces.hpp"

#include <numeric>

#include "oracle/orient3d.hpp"

namespace seamfuzz::fuzz {
namespace {

// A T-vertex splits its edge, whose halves then have their matches. Along a line, points are in the
// order of operator<.
std::vector<Edge3d> rim_of(Triangles<double> faces) {
  std::vector<Edge3d> edges = unmatched_sides(faces);
  const std::size_t count = edges.size();
  for (std::size_t corner = 0; corner < count; ++corner) {
    const Point3d t = edges[corner].first;
    for (std::size_t i = 0, size = edges.size(); i < size; ++i) {
      const auto [low, high] = Edge3d(std::minmax(edges[i].first, edges[i].second));
      if (low < t && t < high && oracle::are_collinear(low, t, high))
        edges.emplace_back(t, std::exchange(edges[i].second, t));
    }
  }
  return oracle::without_pairs(std::move(edges));
}

std::vector<Triangle3d> faces_of(const Case& input) {
  std::vector<Triangle3d> faces;
  const std::size_t count = input.scene == Scene::flight ? 1 : input.parts.size();
  for (const Indices& part : std::span(input.parts).first(count)) faces.push_back(input.face(part));
  return faces;
}

}  // namespace

bool is_flat(const Triangle3d& face) { return oracle::are_collinear(face[0], face[1], face[2]); }

bool admits_surface(const Case& input) {
  const auto is_face = [&](const Indices& part) {
    return part.size() == 3 && std::ranges::min(part) >= 2 && !is_flat(input.face(part));
  };
  if (input.parts.size() < 2 || !std::ranges::all_of(input.parts, is_face)) return false;
  const std::vector<Triangle3d> faces = faces_of(input);
  const std::vector<Edge3d> open = unmatched_sides(faces);
  const auto is_hub = [&](Point3d corner) {
    return std::ranges::count(open, corner, &Edge3d::first) == 0 &&
           std::ranges::all_of(
               faces, [&](const Triangle3d& face) { return std::ranges::count(face, corner) > 0; });
  };
  switch (input.scene) {
    case Scene::edge: return faces.size() == 2 && open.size() == 4;
    case Scene::fan: return faces.size() >= 3 && std::ranges::any_of(faces[0], is_hub);
    case Scene::t_vertex: return faces.size() == 3 && rim_of(faces).size() < open.size();
    case Scene::mesh: return faces.size() >= 4 && open.empty();
    default: return false;
  }
}

oracle::FaceShot shot_of(const Signature& signature, PointSpan call) {
  const Points3d p = call.xyz();
  return {{p[0], p[1], p[2], p[3], p[4]}, signature.is_direction(1)};
}

double allowed_offset(const Function& function, PointSpan points) {
  double most = 0;
  for (std::size_t i = 0; i < points.size(); ++i)
    most = std::max(most, function.signature->is_direction(i) ? 0 : reach(points.xyz()[i]));
  return 64 * ulp(function.name.type, most);
}

bool must_be_stopped(const Evaluation& evaluation, std::span<const oracle::Passage> passages) {
  const int sum =
      std::accumulate(passages.begin(), passages.end(), 0,
                      [](int s, const oracle::Passage& one) { return s + one.crossing; });
  if (sum == 0 || sum * evaluation.conventions().culled > 0) return false;
  const Case& input = evaluation.input();
  const bool is_ray = evaluation.function().signature->is_direction(1);
  const double room = allowed_offset(evaluation.function(), input.points);
  const std::vector<Triangle3d> faces = faces_of(input);
  for (const Triangle3d& face : faces) {
    for (const Point3d end : Points3d(input.xyz()).first(is_ray ? 1 : 2)) {
      if (oracle::distance_to_triangle(end, face) <= room) return false;
    }
  }
  const std::size_t shots = input.scene == Scene::flight ? evaluation.size() : 1;
  for (const auto& [a, b] : rim_of(faces)) {
    for (std::size_t i = 0; i < shots; ++i) {
      const Points3d p = evaluation.points(i).xyz();
      if (oracle::passage_depth({{p[0], p[1], a, b, b}, is_ray}) <= room) return false;
    }
  }
  return true;
}

}  // namespace seamfuzz::fuzz
