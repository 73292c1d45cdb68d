// triangles: do two triangles in space meet?
#include "fuzz/generators/layouts3d.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/judging/surfaces.hpp"
#include "oracle/orient3d.hpp"
#include "oracle/surfaces.hpp"

namespace seamfuzz::fuzz {
namespace {

// Each triangle from each corner, and turned over. The first six keep them in their places.
constexpr std::array<std::array<int, 6>, 10> pair_orders{{{0, 1, 2, 3, 4, 5},
                                                          {1, 2, 0, 5, 3, 4},
                                                          {2, 0, 1, 4, 5, 3},
                                                          {0, 2, 1, 4, 5, 3},
                                                          {1, 2, 0, 3, 5, 4},
                                                          {2, 1, 0, 5, 4, 3},
                                                          {3, 4, 5, 0, 1, 2},
                                                          {4, 5, 3, 1, 2, 0},
                                                          {5, 4, 3, 2, 0, 1},
                                                          {3, 5, 4, 1, 0, 2}}};

bool are_coplanar(Triangles<double> pair) {
  return std::ranges::all_of(pair[1], [&](Point3d p) {
    return oracle::orient3d(std::array{pair[0][0], pair[0][1], pair[0][2], p}) == Sign::zero;
  });
}

class TrianglePair final : public Operation {
 public:
  TrianglePair()
      : Operation("triangles", {{Scene::none, 1, draw_face_pair, Degeneracy::coplanar}}) {}

  bool admits(const Function& function, const Case& input) const override {
    return input.scene == Scene::none && input.points.size() == 6 &&
           !(function.domain.no_degenerate &&
             std::ranges::any_of(as_triangles(input.xyz()), is_flat));
  }

  void ask(const Function& function, const Case& input, Calls& calls) const override {
    for (const std::array<int, 6>& order :
         std::span(pair_orders).first(function.domain.whole_walls ? 6 : 10))
      calls.add(input, {}, order);
  }

  void judge(Evaluation& evaluation) const override {
    const Triangles<double> pair = as_triangles(evaluation.input().xyz());
    const bool meet = oracle::triangles_meet(pair[0], pair[1]);
    const Boundary rule = evaluation.conventions().boundary;
    const auto says_meet = [&](std::size_t i) { return evaluation.answer(i).code != 0; };
    judge_orders(evaluation, says_meet, [&](std::size_t i) -> std::optional<Failure> {
      if (says_meet(i) == meet && (!meet || rule != Boundary::open)) return std::nullopt;
      const double depth = margin(evaluation.input().points);
      const bool has_flat = std::ranges::any_of(pair, is_flat);
      // Libraries that leave out touches differ on overlaps, as they do for segments.
      if (depth == 0 && rule == Boundary::open && (has_flat || are_coplanar(pair)))
        return std::nullopt;
      const std::optional<Kind> kind = yes_or_no_fault(says_meet(i), meet, depth == 0, rule);
      return kind ? std::optional(Failure{has_flat ? Kind::degenerate : *kind, depth})
                  : std::nullopt;
    });
  }

  // Two triangles tile nothing, so no rule can give a touch to one of several.
  bool is_typical(const Evaluation& evaluation) const override {
    return evaluation.conventions().boundary != Boundary::half_open;
  }

  Reply read(const Evaluation& evaluation, std::size_t i) const override {
    return word_for(signature.words, evaluation.answer(i).code);
  }
  Reply exact(PointSpan call, const Conventions&) const override {
    const Triangles<double> pair = as_triangles(call.xyz());
    return word_for(signature.words, oracle::triangles_meet(pair[0], pair[1]) ? 1 : 0);
  }
  Reply as_typed(const oracle::Typed& points) const override {
    return word_for(signature.words, oracle::triangles_meet(points) ? 1 : 0);
  }
  double margin(PointSpan call) const override {
    return oracle::triangles_depth(as_triangles(call.xyz())[0], as_triangles(call.xyz())[1]);
  }

  bool is_axis_aligned(PointSpan call) const override {
    return call.width() <= 8 && std::ranges::all_of(as_triangles(call.xyz()), is_level) &&
           margin(call) > 0;
  }
};

}  // namespace

const Operation& triangles_operation() { return instance_of<TrianglePair>(); }

}  // namespace seamfuzz::fuzz
