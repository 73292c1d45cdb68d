// decomposition and decomposition3d: are the pieces convex, and together the shape?
#include <set>

#include "fuzz/generators/concave_solids.hpp"
#include "fuzz/generators/layouts.hpp"
#include "fuzz/judging/meshes.hpp"
#include "fuzz/judging/surfaces.hpp"
#include "fuzz/operations/collider_operation.hpp"
#include "oracle/cover.hpp"
#include "oracle/depth.hpp"
#include "oracle/hull_flaws.hpp"
#include "oracle/orient3d.hpp"
#include "oracle/surfaces.hpp"

namespace seamfuzz::fuzz {
namespace {

bool has_new_points(PointSpan call, PointSpan returned) {
  std::set<Point3d> given;
  for (std::size_t i = 0; i < call.size(); ++i) given.insert(call.in_space(i));
  for (std::size_t i = 0; i < returned.size(); ++i) {
    if (!given.contains(returned.in_space(i))) return true;
  }
  return false;
}

// A cut may round onto a vertex that was given, so the answer alone need not show that there is
// one.
double allowed_for_cuts(const Function& function, PointSpan call, PointSpan returned) {
  if (call.dimension() == 2 && !function.conventions.cuts_anywhere &&
      !has_new_points(call, returned))
    return 0;
  // Code on whole numbers may give its cuts as floats.
  const Type type = function.name.type;
  const bool has_fractions =
      is_integer(type) &&
      std::ranges::any_of(returned.coordinates(), [](double x) { return x != std::trunc(x); });
  return allowed_for_construction(has_fractions ? Type::f32 : type, call);
}

// Collects the flaws that are deeper than the function is allowed.
class FlawList {
 public:
  FlawList(const Function& function, PointSpan call, const Parts& pieces)
      : is_approximate_(function.domain.approximate.has_value()),
        declared_(allowed_by_declaration(function, call)) {
    search.seeks_overlap = function.domain.is_partition;
    search.least_depth = allowed_for_cuts(function, call, pieces.points);
    if (is_approximate_) result.loss = 0;
  }

  void add(Kind kind, std::string_view what, double depth, std::optional<Point3d> at = {}) {
    if (is_approximate_ && kind != Kind::overlap) result.loss = std::max(*result.loss, depth);
    if (depth <= std::max(search.least_depth, declared_)) return;
    const auto known = std::ranges::find(result.flaws, kind, &Flaw::kind);
    if (known == result.flaws.end()) {
      result.flaws.push_back({kind, what, depth, at});
    } else if (at && depth > known->depth) {
      *known = {kind, what, depth, at};
    }
  }
  void add_dent(const std::optional<oracle::Witness>& dent) {
    if (dent) add(Kind::not_convex, "a dent", dent->depth, dent->at);
  }
  void add(const oracle::Cover& cover) {
    for (const oracle::Witness& w : cover.uncovered)
      add(Kind::uncovered, "uncovered", w.depth, w.at);
    for (const oracle::Witness& w : cover.overshoot)
      add(Kind::overshoot, "outside the shape", w.depth, w.at);
    for (const oracle::Witness& w : cover.overlap)
      add(Kind::overlap, "in two pieces", w.depth, w.at);
  }

  oracle::CoverSearch search;
  Assessment result;

 private:
  bool is_approximate_;
  double declared_;
};

class RingDecomposition final : public ColliderOperation {
 public:
  RingDecomposition() : ColliderOperation("decomposition", {{Scene::none, 1, draw_simple_ring}}) {}

  bool admits(const Function& function, const Case& input) const override {
    return input.scene == Scene::none && function.domain.admits_ring(input.xy()) &&
           oracle::is_simple(input.xy());
  }

  bool is_typical(const Evaluation& evaluation) const override {
    return evaluation.conventions().cuts_anywhere ||
           !has_new_points(evaluation.points(0), evaluation.parts(0).points);
  }

  Reply exact(PointSpan call, const Conventions&) const override {
    return {"area", std::abs(oracle::area(call.xy()))};
  }
  Reply as_typed(const oracle::Typed& points) const override {
    return {"area", std::abs(points.area())};
  }
  std::string caveat(PointSpan call) const override {
    return oracle::is_simple(call.xy()) ? "" : "The ring is flat, or touches or crosses itself.";
  }
  // The least that a corner must move to be straight.
  double margin(PointSpan call) const override {
    const Points2d ring = call.xy();
    double least = INFINITY;
    for (std::size_t i = 0; i < ring.size(); ++i)
      least = std::min(least, oracle::height(ring[i], ring.after(i), ring[(i + 2) % ring.size()]));
    return least;
  }

 private:
  Assessment assess(const Function& function, PointSpan call, const Parts& pieces) const override {
    FlawList list(function, call, pieces);
    list.add(oracle::cover_of_ring(call.xy(), pieces, list.search));
    for (std::size_t i = 0; i < pieces.size(); ++i)
      list.add_dent(oracle::dent_of_ring(pieces[i].xy()));
    return list.result;
  }
};

class MeshDecomposition final : public ColliderOperation {
 public:
  MeshDecomposition()
      : ColliderOperation("decomposition3d",
                          {{Scene::none, 1, draw_concave_solid, Degeneracy::coplanar}}) {}

  bool admits(const Function& function, const Case& input) const override {
    if (input.scene != Scene::none || !signature.takes(input.points.size())) return false;
    return bounds_a_solid(as_triangles(input.xyz())) &&
           is_in_domain(function.domain, as_triangles(input.xyz()));
  }

  void remove(Case& input, int index) const override { collapse_edge(signature, input, index); }

  Reply exact(PointSpan call, const Conventions&) const override {
    return {"volume", oracle::volume(as_triangles(call.xyz()))};
  }
  Reply as_typed(const oracle::Typed& points) const override {
    return {"volume", oracle::volume(points)};
  }
  std::string caveat(PointSpan call) const override {
    return bounds_a_solid(as_triangles(call.xyz())) ? ""
                                                    : "The triangles are not a closed surface that "
                                                      "faces outward, does not touch itself "
                                                      "and has no flat triangle.";
  }
  // The least that a corner must move for two neighbours to lie in one plane.
  double margin(PointSpan call) const override {
    std::map<Edge3d, Point3d> apexes;
    double least = std::min(call.width(), facts(Type::f64).highest);
    for (const Triangle3d& face : as_triangles(call.xyz())) {
      for (std::size_t i = 0; i < 3; ++i) {
        const auto [other, is_new] =
            apexes.emplace(std::minmax(face[i], face[(i + 1) % 3]), face[(i + 2) % 3]);
        if (!is_new)
          least = std::min(
              least, oracle::orient3d_depth(std::array{face[0], face[1], face[2], other->second}));
      }
    }
    return least;
  }

 private:
  Assessment assess(const Function& function, PointSpan call, const Parts& pieces) const override {
    const Triangles<double> mesh = as_triangles(call.xyz());
    FlawList list(function, call, pieces);
    std::vector<oracle::Hull3d> hulls;
    std::vector<Triangle3d> all_faces;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      if (pieces[i].size() == 0) continue;
      const oracle::Hull3d& hull = hulls.emplace_back(pieces[i].xyz());
      if (hull.is_flat()) continue;
      all_faces.insert(all_faces.end(), hull.faces().begin(), hull.faces().end());
      if (pieces.are_surfaces)
        list.add_dent(oracle::dent_of_piece(hull, as_triangles(pieces[i].xyz())));
    }
    if (!hulls.empty()) list.add(oracle::cover_of_mesh(mesh, hulls, list.search));
    // The search may miss a flaw that the exact volumes show. Pieces that overlap have more.
    const double gap = oracle::volume_gap(mesh, all_faces);
    if (gap > 0) list.add(Kind::uncovered, "too little volume", gap);
    if (-gap > list.search.least_depth && list.result.flaws.empty() &&
        !function.domain.approximate) {
      if (function.domain.is_partition) list.add(Kind::overlap, "too much volume", -gap);
      list.result.note = "pieces-overlap";
    }
    return list.result;
  }
};

}  // namespace

const Operation& decomposition_operation() { return instance_of<RingDecomposition>(); }
const Operation& decomposition3d_operation() { return instance_of<MeshDecomposition>(); }

}  // namespace seamfuzz::fuzz
