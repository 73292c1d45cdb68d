// hull3d: is this closed surface the convex hull of the points?
#include "fuzz/generators/clouds.hpp"
#include "fuzz/judging/surfaces.hpp"
#include "fuzz/operations/collider_operation.hpp"
#include "oracle/hull_flaws.hpp"
#include "oracle/surfaces.hpp"

namespace seamfuzz::fuzz {
namespace {

// Polygons become fans, and all faces are turned if the volume is negative.
std::vector<Triangle3d> outward_triangles(const Parts& faces) {
  std::vector<Triangle3d> triangles;
  for (std::size_t i = 0; i < faces.size(); ++i) {
    const Points3d p = faces[i].xyz();
    for (std::size_t k = 2; k < p.size(); ++k) triangles.push_back({p[0], p[k - 1], p[k]});
  }
  if (!triangles.empty() && oracle::volume_sign(triangles) == Sign::negative) {
    for (Triangle3d& triangle : triangles) std::swap(triangle[0], triangle[1]);
  }
  return triangles;
}

std::vector<Point3d> distinct_points(Points3d points) {
  std::vector<Point3d> all(points.begin(), points.end());
  std::sort(all.begin(), all.end());
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

class HullAssessor {
 public:
  HullAssessor(const Function& function, PointSpan call, const Parts& faces)
      : function_(function),
        call_(call),
        face_count_(faces.size()),
        truth_(call.xyz()),
        surface_(outward_triangles(faces)),
        vertices_(distinct_points(faces.points.xyz())),
        open_(unmatched_sides(surface_)) {}

  Assessment assess() {
    const std::size_t limit = function_.domain.max_faces;
    if (face_count_ > limit) return {{{Kind::wrong_answer, "over the face limit", size()}}};
    if (is_exact()) return {};
    const double thickness = oracle::mean_thickness(truth_);
    const Type type = function_.name.type;
    // Whole numbers are flat only if they are exactly so.
    const bool is_flat = thickness <= (is_integer(type) ? 0 : 128 * ulp(type, call_.reach()));
    if (vertices_.empty() && is_flat) return {.flaws = {}, .note = "flat-input-refused"};
    if (vertices_.empty()) return {{{Kind::wrong_answer, "solid input refused", thickness}}};

    const oracle::Hull3d own(vertices_);
    const double declared = allowed_by_declaration(function_, call_);
    consider("a lost corner", oracle::furthest_outside(own, lost_corners()));
    consider("a vertex outside the hull", oracle::furthest_outside(truth_, vertices_));
    Assessment result;
    if (function_.domain.approximate || is_limited()) {
      result.loss = worst_ ? worst_->depth : 0;
      if (!function_.domain.approximate) worst_.reset();
    }
    if (is_flat) {
      const double allowed = is_integer(type) ? 0 : allowed_for_construction(type, call_);
      if (!worst_ || worst_->depth <= std::max(allowed, declared)) return result;
      worst_->kind = Kind::degenerate;
      return {{*worst_}};
    }
    if (!open_.empty()) return {{hole()}};
    consider("a dent", oracle::deepest_dent(own, surface_));
    const double gap = std::abs(oracle::volume_gap(surface_, own.faces()));
    if (gap > 0) consider({Kind::wrong_answer, "a wrong volume", gap});
    if (worst_ && (worst_->depth > declared || !function_.domain.approximate))
      result.flaws = {*worst_};
    return result;
  }

 private:
  double size() const { return std::min(call_.width(), facts(Type::f64).highest); }

  bool is_exact() const {
    return !truth_.is_flat() && open_.empty() &&
           std::ranges::all_of(vertices_, [&](Point3d p) { return truth_.contains(p); }) &&
           std::ranges::none_of(surface_,
                                [&](const Triangle3d& face) { return truth_.rises_above(face); }) &&
           oracle::volume_gap(surface_, truth_.faces()) == 0;
  }

  // A hull on n vertices has 2n - 4 triangles. One that grows point by point may reach the limit
  // with vertices that would have gone later.
  bool is_limited() const {
    const std::size_t limit = function_.domain.max_faces;
    const auto triangles_on = [](std::size_t n) { return 2 * std::max<std::size_t>(n, 2) - 4; };
    return triangles_on(truth_.corners().size()) > limit ||
           (face_count_ + 2 > limit && triangles_on(distinct_points(call_.xyz()).size()) > limit);
  }

  std::vector<Point3d> lost_corners() const {
    std::vector<Point3d> lost;
    for (const std::size_t i : truth_.corners()) {
      if (!std::binary_search(vertices_.begin(), vertices_.end(), call_.xyz()[i]))
        lost.push_back(call_.xyz()[i]);
    }
    return lost;
  }

  // It is as deep as its longest edge is long.
  Flaw hole() const {
    const auto [a, b] = std::ranges::max(open_, {}, [](const Edge3d& edge) {
      return careful_length(half_step(edge.first, edge.second));
    });
    const double depth =
        std::min(std::max(careful_length(b - a), worst_ ? worst_->depth : 0), size());
    return {Kind::wrong_answer, "an open edge", depth, along(a, b, 0.5)};
  }

  void consider(const Flaw& flaw) {
    if (!worst_ || flaw.depth > worst_->depth) worst_ = flaw;
  }
  void consider(std::string_view what, const std::optional<oracle::Witness>& witness) {
    if (witness) consider({Kind::wrong_answer, what, witness->depth, witness->at});
  }

  const Function& function_;
  PointSpan call_;
  std::size_t face_count_;
  oracle::Hull3d truth_;
  std::vector<Triangle3d> surface_;
  std::vector<Point3d> vertices_;
  std::vector<Edge3d> open_;
  std::optional<Flaw> worst_;
};

Reply corners_reply(const std::vector<std::size_t>& corners) {
  return {.indices = Indices(corners.begin(), corners.end())};
}

class SpatialHull final : public ColliderOperation {
 public:
  SpatialHull()
      : ColliderOperation("hull3d", {{Scene::none, 1, draw_cloud3d, Degeneracy::coplanar}}) {}

  // Most hull code requires four points, so fewer would accuse it unfairly.
  bool admits(const Function& function, const Case& input) const override {
    const std::size_t size = input.points.size();
    return input.scene == Scene::none && size >= 4 && size <= function.domain.max_vertices &&
           (!function.domain.no_degenerate || (distinct_points(input.xyz()).size() == size &&
                                               !oracle::Hull3d(input.xyz()).is_flat()));
  }

  Reply exact(PointSpan call, const Conventions&) const override {
    return corners_reply(oracle::Hull3d(call.xyz()).corners());
  }
  Reply as_typed(const oracle::Typed& points) const override {
    return corners_reply(oracle::hull3d_corners(points));
  }
  double margin(PointSpan call) const override {
    return oracle::Hull3d(call.xyz()).corner_margin();
  }

 private:
  Assessment assess(const Function& function, PointSpan call, const Parts& parts) const override {
    return HullAssessor(function, call, parts).assess();
  }
};

}  // namespace

const Operation& hull3d_operation() { return instance_of<SpatialHull>(); }

}  // namespace seamfuzz::fuzz
