// point-in-mesh: is a point inside a closed surface?
#include "fuzz/generators/layouts3d.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/judging/meshes.hpp"
#include "fuzz/judging/surfaces.hpp"
#include "oracle/surfaces.hpp"

namespace seamfuzz::fuzz {
namespace {

Triangles<double> mesh_of(PointSpan call) { return as_triangles(call.xyz().subspan(1)); }

Location location_of(std::optional<int> winding, const Conventions& conventions) {
  if (!winding) return Location::boundary;
  return (conventions.non_zero_fill ? *winding : *winding % 2) != 0 ? Location::inside
                                                                    : Location::outside;
}

class PointInMesh final : public Operation {
 public:
  PointInMesh()
      : Operation("point-in-mesh", {{Scene::none, 1, draw_point_and_mesh, Degeneracy::coplanar}}) {}

  // Code may take it for granted that a mesh faces outward.
  bool admits(const Function& function, const Case& input) const override {
    if (input.scene != Scene::none || !signature.takes(input.points.size()) ||
        !caveat(input.points).empty())
      return false;
    const int winding = oracle::mesh_winding(input.xyz()[0], mesh_of(input.points)).value_or(0);
    const Domain& domain = function.domain;
    return winding >= 0 && (winding <= 1 || !(domain.convex || domain.simple)) &&
           is_in_domain(domain, mesh_of(input.points));
  }

  void remove(Case& input, int index) const override { collapse_edge(signature, input, index); }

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
          code(i) == static_cast<int>(Location::inside) &&
          (std::ranges::any_of(mesh_of(call), is_flat) || oracle::touches_itself(mesh_of(call))))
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
