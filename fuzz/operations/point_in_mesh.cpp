// point-in-mesh: is a point inside a closed surface?
#include <set>

#include "fuzz/generators/layouts3d.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/judging/surfaces.hpp"
#include "oracle/orient3d.hpp"
#include "oracle/surfaces.hpp"

namespace seamfuzz::fuzz {
namespace {

Triangles<double> mesh_of(PointSpan call) { return as_triangles(call.xyz().subspan(1)); }

Location location_of(std::optional<int> winding, const Conventions& conventions) {
  if (!winding) return Location::boundary;
  return (conventions.non_zero_fill ? *winding : *winding % 2) != 0 ? Location::inside
                                                                    : Location::outside;
}

bool is_convex(Triangles<double> mesh, const std::set<Point3d>& corners) {
  return std::ranges::all_of(mesh, [&](const Triangle3d& face) {
    return std::ranges::none_of(corners, [&](Point3d p) {
      return oracle::orient3d(std::array{face[0], face[1], face[2], p}) == Sign::positive;
    });
  });
}

bool is_simple(Triangles<double> mesh) {
  for (std::size_t i = 0; i < mesh.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (oracle::triangles_collide(mesh[i], mesh[j])) return false;
    }
  }
  return true;
}

bool is_in_domain(const Domain& domain, PointSpan call) {
  if (domain.text.empty()) return true;
  const Triangles<double> mesh = mesh_of(call);
  const std::set<Point3d> corners(call.xyz().begin() + 1, call.xyz().end());
  const bool is_plain = domain.convex || domain.simple;
  return corners.size() <= domain.max_vertices &&
         !((is_plain || domain.no_degenerate) && std::ranges::any_of(mesh, is_flat)) &&
         (!domain.convex || is_convex(mesh, corners)) &&
         (!is_plain || (is_simple(mesh) && oracle::mesh_winding(call.xyz()[0], mesh) <= 1));
}

class PointInMesh final : public Operation {
 public:
  PointInMesh()
      : Operation("point-in-mesh", {{Scene::none, 1, draw_point_and_mesh, Degeneracy::coplanar}}) {}

  // Code may take it for granted that a mesh faces outward.
  bool admits(const Function& function, const Case& input) const override {
    return input.scene == Scene::none && signature.takes(input.points.size()) &&
           caveat(input.points).empty() &&
           oracle::mesh_winding(input.xyz()[0], mesh_of(input.points)).value_or(0) >= 0 &&
           is_in_domain(function.domain, input.points);
  }

  // Its edge to the next corner collapses, and the triangles on that edge go.
  void remove(Case& input, int index) const override {
    if (index == 0 || !signature.takes(input.points.size())) return;
    const auto corner = static_cast<std::size_t>(index - 1);
    const Triangle3d face = mesh_of(input.points)[corner / 3];
    std::vector<Point3d> kept{input.xyz()[0]};
    for (Triangle3d other : mesh_of(input.points)) {
      std::ranges::replace(other, face[corner % 3], face[(corner + 1) % 3]);
      if (std::ranges::count(other, face[(corner + 1) % 3]) < 2)
        kept.insert(kept.end(), other.begin(), other.end());
    }
    input.xyz() = std::move(kept);
  }

  // As given, and then with the triangles in reverse and each from its other corners.
  void ask(const Function&, const Case& input, Calls& calls) const override {
    const int faces = static_cast<int>(input.points.size()) / 3;
    for (int turn = 0; turn < (faces <= 32 ? 3 : 2); ++turn) {
      calls.push(input, 0);
      for (int i = 0; i < 3 * faces; ++i)
        calls.push(input, 1 + 3 * (turn == 1 ? faces - 1 - i / 3 : i / 3) + (i + turn) % 3);
      calls.end_call();
    }
  }

  void judge(Evaluation& evaluation) const override {
    const PointSpan call = evaluation.input().points;
    const Location exact = locate(call, evaluation.conventions());
    const auto code = [&](std::size_t i) { return evaluation.answer(i).code; };
    judge_orders(evaluation, code, [&](std::size_t i) -> std::optional<Failure> {
      const std::optional<Kind> kind = location_kind(evaluation.function(), exact, code(i));
      if (!kind) return std::nullopt;
      // Under the non-zero rule a face can run through the inside, and a point on it is fairly
      // either.
      if (exact == Location::boundary && evaluation.conventions().non_zero_fill &&
          code(i) == static_cast<int>(Location::inside) && !is_simple(mesh_of(call)))
        return std::nullopt;
      return Failure{std::ranges::any_of(mesh_of(call), is_flat) ? Kind::degenerate : *kind,
                     margin(call)};
    });
  }

  Reply read(const Evaluation& evaluation, std::size_t i) const override {
    return word_for(signature.words, evaluation.answer(i).code);
  }
  Reply exact(PointSpan call, const Conventions& conventions) const override {
    return word_for(signature.words, static_cast<int>(locate(call, conventions)));
  }
  Reply as_typed(const oracle::Typed& points) const override {
    return word_for(signature.words,
                    static_cast<int>(location_of(oracle::mesh_winding(points), {})));
  }
  std::string caveat(PointSpan call) const override {
    if (!unmatched_sides(mesh_of(call)).empty())
      return "The triangles are not closed, or do not all wind one way, so they have no inside. "
             "The answer counts those that a ray along +z crosses.";
    return oracle::volume_sign(mesh_of(call)) == Sign::positive
               ? ""
               : "The mesh is inside out, or has no volume.";
  }
  double margin(PointSpan call) const override {
    return oracle::distance_to_mesh(call.xyz()[0], mesh_of(call));
  }

  bool is_axis_aligned(PointSpan call) const override {
    return call.width() <= 8 && std::ranges::all_of(mesh_of(call), is_level) && margin(call) > 0;
  }

 private:
  static Location locate(PointSpan call, const Conventions& conventions) {
    return location_of(oracle::mesh_winding(call.xyz()[0], mesh_of(call)), conventions);
  }
};

}  // namespace

const Operation& point_in_mesh_operation() { return instance_of<PointInMesh>(); }

}  // namespace seamfuzz::fuzz
