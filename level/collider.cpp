#include "level/collider.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include <map>
#include <set>
#include <stdexcept>

#include "oracle/cover.hpp"
#include "oracle/hull_flaws.hpp"
#include "oracle/surfaces.hpp"

namespace seamfuzz::level {
namespace {

// For the model, and again for all the pieces.
constexpr std::size_t triangles_drawn = 4000;

struct NamedFaces {
  std::string name;
  std::vector<Triangle3d> faces;
};

std::vector<NamedFaces> named_parts(const Mesh& mesh, const Map& solid) {
  std::map<std::size_t, NamedFaces> parts;
  for (Id face = 0; face < solid.faces.size(); ++face) {
    const auto part = static_cast<std::size_t>(
        std::ranges::upper_bound(mesh.part_starts, solid.faces[face].owner) -
        mesh.part_starts.begin());
    if (!parts.contains(part) && part > 0)
      parts[part].name = mesh.part_names[part - 1].substr(0, 120);
    parts[part].faces.push_back(solid.triangle(face));
  }
  std::vector<NamedFaces> all;
  all.reserve(parts.size());
  for (auto& [number, part] : parts) all.push_back(std::move(part));
  return all;
}

std::vector<NamedFaces> joined_parts(const Map& solid) {
  boost::disjoint_sets_with_storage<> sets(solid.vertices.size());
  for (const Face& face : solid.faces) {
    for (const Id vertex : solid.corners_of(face))
      sets.union_set(solid.corners[face.first], vertex);
  }
  std::map<std::size_t, std::size_t> numbers;
  std::vector<NamedFaces> all;
  for (Id face = 0; face < solid.faces.size(); ++face) {
    const auto [entry, is_new] =
        numbers.emplace(sets.find_set(solid.corners[solid.faces[face].first]), all.size());
    if (is_new) all.push_back({"with " + solid.face_name(solid.faces[face].owner), {}});
    all[entry->second].faces.push_back(solid.triangle(face));
  }
  return all;
}

// Tools split a piece by material, or give each face vertices of its own. Such parts meet along
// their open edges.
std::vector<NamedFaces> with_rims_joined(std::vector<NamedFaces> parts) {
  boost::disjoint_sets_with_storage<> sets(parts.size());
  std::map<oracle::Edge3d, std::size_t> open;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    for (const auto& [from, to] : oracle::unmatched_sides(parts[i].faces)) {
      if (const auto twin = open.extract({to, from})) {
        sets.union_set(i, twin.mapped());
      } else {
        open[{from, to}] = i;
      }
    }
  }
  std::map<std::size_t, std::size_t> numbers;
  std::vector<NamedFaces> all;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const auto [entry, is_new] = numbers.emplace(sets.find_set(i), all.size());
    if (is_new) all.push_back({std::move(parts[i].name), {}});
    std::ranges::copy(parts[i].faces, std::back_inserter(all[entry->second].faces));
  }
  return all;
}

std::vector<NamedFaces> pieces_of(const Mesh& collider, std::vector<std::string>& remarks) {
  const Map solid = std::move(as_solid(collider, std::nullopt).maps.front());
  std::vector<NamedFaces> pieces = named_parts(collider, solid);
  const std::size_t named = pieces.size();
  if (std::vector<NamedFaces> joined; named == 1 && (joined = joined_parts(solid)).size() > 1)
    pieces = std::move(joined);
  pieces = with_rims_joined(std::move(pieces));
  if (named == 1 && (pieces.size() > 1 || !collider.is_numbered))
    remarks.emplace_back(
        "The collider has no separate objects or groups, so faces that are joined by a vertex are "
        "taken as one piece.");
  if (pieces.size() < named)
    remarks.emplace_back(
        "Parts of the collider that meet along their open edges are taken as one piece.");
  if (pieces.size() > max_collider_pieces)
    throw std::runtime_error("it has " + std::to_string(pieces.size()) +
                             " pieces, and the limit is 10,000");
  return pieces;
}

// Corners in one cell of a grid become one, on coarser grids until few enough triangles are left.
std::vector<Triangle3d> at_most(std::size_t most, const std::vector<Triangle3d>& faces) {
  std::vector<Triangle3d> kept = faces;
  for (double pitch = as_points(faces).width() / 64; kept.size() > most; pitch *= 1.25) {
    std::map<Point3d, Point3d> firsts;
    std::set<Triangle3d> distinct;
    for (Triangle3d face : kept) {
      for (Point3d& p : face) {
        const auto cell = make_point<Point3d>(
            [&](auto k) { return pitch > 0 ? std::floor(p.*k / pitch + 0.5) : 0; });
        p = firsts.emplace(cell, p).first->second;
      }
      std::sort(face.begin(), face.end());
      if (face[0] != face[1] && face[1] != face[2]) distinct.insert(face);
    }
    kept.assign(distinct.begin(), distinct.end());
  }
  return kept;
}

std::vector<Spot> spots_of(const std::vector<oracle::Witness>& witnesses) {
  std::vector<Spot> spots(witnesses.size());
  std::ranges::transform(witnesses, spots.begin(), [](const oracle::Witness& w) {
    return Spot{w.at, w.depth};
  });
  return spots;
}

// A fan from the middle of each rim, which closes it.
std::vector<Triangle3d> caps_over(const std::vector<oracle::Edge3d>& rims) {
  std::map<Point3d, std::size_t> numbers;
  for (const oracle::Edge3d& edge : rims) numbers.emplace(edge.first, numbers.size());
  boost::disjoint_sets_with_storage<> sets(numbers.size());
  for (const auto& [from, to] : rims) sets.union_set(numbers.at(from), numbers.at(to));
  std::vector<std::pair<Point3d, double>> sums(numbers.size());
  for (const auto& [p, number] : numbers) {
    auto& [sum, count] = sums[sets.find_set(number)];
    sum = sum + p;
    ++count;
  }
  std::vector<Triangle3d> caps;
  for (const auto& [from, to] : rims) {
    const auto& [sum, count] = sums[sets.find_set(numbers.at(from))];
    caps.push_back({to, from, sum * (1 / count)});
  }
  return caps;
}

void add_cover(ColliderSurvey& survey, std::vector<Triangle3d> mesh,
               const std::vector<oracle::Hull3d>& hulls) {
  const std::vector<Triangle3d> caps = caps_over(oracle::unmatched_sides(mesh));
  oracle::CoverSearch search{.least_depth = survey.least_depth, .samples = 40'000, .most = 300};
  if (!caps.empty()) {
    search.is_closed = false;
    survey.uncovered = spots_of(oracle::cover_of_mesh(mesh, hulls, search).uncovered);
    // Caps over loose sheets would make up an inside, or cancel the true one.
    const bool can_close = 4 * oracle::rough_area(caps) < oracle::rough_area(mesh);
    survey.remarks.push_back(
        "The model has " + std::to_string(caps.size()) +
        " open or flipped edges, so only its surface must be covered. " +
        (can_close ? "To tell where space is empty, its holes are closed by flat caps."
                   : "It is too open to tell where space is empty."));
    if (!can_close) return;
    mesh.insert(mesh.end(), caps.begin(), caps.end());
  }
  if (oracle::volume_sign(mesh) == Sign::negative) {
    for (Triangle3d& face : mesh) std::swap(face[0], face[1]);
  }
  search.is_closed = true;
  const oracle::Cover cover = oracle::cover_of_mesh(mesh, hulls, search);
  if (caps.empty()) survey.uncovered = spots_of(cover.uncovered);
  survey.overshoot = spots_of(cover.overshoot);
}

}  // namespace

ColliderSurvey survey_collider(const Map& model, const Mesh& collider,
                               const ColliderRequest& request) {
  ColliderSurvey survey;
  std::vector<Triangle3d> mesh;
  for (Id face = 0; face < model.faces.size(); ++face) mesh.push_back(model.triangle(face));
  const PointSpan corners = as_points(mesh);
  survey.model_triangles = mesh.size();
  survey.size = corners.width();
  if (survey.size == 0) throw std::runtime_error("its model has no size");
  // Engines hold floats, and tools write about six decimals.
  survey.least_depth = std::max(request.tolerance, 64 * ulp(Type::f32, corners.reach()));
  survey.max_faces = request.max_faces;
  survey.has_z_up = model.has_z_up;

  const std::vector<NamedFaces> pieces = pieces_of(collider, survey.remarks);
  std::vector<oracle::Hull3d> hulls;
  for (const auto& [name, faces] : pieces) {
    const oracle::Hull3d& hull = hulls.emplace_back(corners_in(faces));
    ColliderPiece& piece = survey.pieces.emplace_back(ColliderPiece{
        name, faces.size(), faces.size() > request.max_faces.value_or(SIZE_MAX), hull.is_flat()});
    const std::optional<oracle::Witness> dent = oracle::dent_of_piece(hull, faces);
    if (dent && dent->depth > survey.least_depth) piece.dent = {dent->at, dent->depth};
    piece.drawn = at_most(std::max<std::size_t>(triangles_drawn / pieces.size(), 12), faces);
  }

  add_cover(survey, mesh, hulls);
  survey.model_drawn = at_most(triangles_drawn, mesh);
  return survey;
}

}  // namespace seamfuzz::level
