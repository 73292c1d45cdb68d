// point-in-triangle and point-in-polygon: is p inside a ring?
#include "fuzz/generators/layouts.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/judging/laws.hpp"
#include "fuzz/judging/rings.hpp"
#include "oracle/depth.hpp"
#include "oracle/typed.hpp"

namespace seamfuzz::fuzz {
namespace {

Location locate(Points2d call, const Conventions& conventions) {
  if (call.size() == 4) return oracle::point_in_triangle(call[0], call[1], call[2], call[3]);
  const Location even_odd = oracle::point_in_polygon(call[0], call.from(1));
  if (even_odd != Location::outside || !conventions.non_zero_fill) return even_odd;
  return oracle::winding_number(call[0], call.from(1)) != 0 ? Location::inside : Location::outside;
}

// Whether the function gets the call right once its zero-length edges are gone.
bool repeats_are_at_fault(const Evaluation& evaluation, Points2d call, Location exact) {
  const std::optional<abi::Answer> answer = ask_without_repeats(evaluation, call, 1);
  return answer && !location_kind(evaluation.function(), exact, answer->code);
}

std::optional<Failure> location_fault(const Evaluation& evaluation, std::size_t i, Location exact) {
  const std::optional<Kind> kind =
      location_kind(evaluation.function(), exact, evaluation.answer(i).code);
  if (!kind) return std::nullopt;
  const Points2d call = evaluation.call(i);
  const Points2d ring = call.from(1);
  // Under the non-zero rule an edge can run through the inside, and a point on it is fairly either.
  if (exact == Location::boundary && evaluation.conventions().non_zero_fill &&
      evaluation.answer(i).code == static_cast<int>(Location::inside) && !oracle::is_simple(ring) &&
      !oracle::is_flat(ring)) {
    return std::nullopt;
  }
  const bool degenerate = oracle::is_flat(ring) || repeats_are_at_fault(evaluation, call, exact);
  return Failure{degenerate ? Kind::degenerate : *kind,
                 exact == Location::boundary ? 0 : oracle::distance_to_ring(call[0], ring)};
}

template <void (*draw_triangles)(Sampler&, Case&)>
void draw_bulged(Sampler& sampler, Case& out) {
  draw_triangles(sampler, out);
  bulge_rim(sampler, out);
}

class Containment final : public Operation {
 public:
  using Operation::Operation;

  bool admits(const Function& function, const Case& input) const override {
    if (input.scene != Scene::none) {
      return input.scene != Scene::mesh && admits_faces(function, input, max_vertices());
    }
    const Points2d ring = Points2d(input.xy()).from(1);
    return ring.size() <= max_vertices() && function.domain.admits_ring(ring);
  }

  void ask(const Function& function, const Case& input, Calls& calls) const override {
    if (input.scene == Scene::none) return ask_ring_orders(function.domain, input, 1, calls);
    for (const Indices& face : input.parts) calls.add(input, {0}, face);
  }

  void judge(Evaluation& evaluation) const override {
    if (evaluation.input().scene == Scene::none) {
      const Location exact = locate(evaluation.input().xy(), evaluation.conventions());
      return judge_orders(
          evaluation, [&](std::size_t i) { return evaluation.answer(i).code; },
          [&](std::size_t i) { return location_fault(evaluation, i, exact); });
    }
    std::vector<Location> exact(evaluation.size());
    judge_each_call(evaluation, [&](std::size_t i) {
      exact[i] = locate(evaluation.call(i), evaluation.conventions());
      return location_fault(evaluation, i, exact[i]);
    });
    judge_seams(evaluation, exact);
  }

  Reply read(const Evaluation& evaluation, std::size_t i) const override {
    return word_for(signature.words, evaluation.answer(i).code);
  }

  Reply exact(PointSpan call, const Conventions& conventions) const override {
    return word_for(signature.words, static_cast<int>(locate(call.xy(), conventions)));
  }

  Reply as_typed(const oracle::Typed& points) const override {
    return word_for(signature.words, static_cast<int>(points.point_in_polygon()));
  }

  double margin(PointSpan given) const override {
    const Points2d call = given.xy();
    return oracle::distance_to_ring(call[0], call.from(1));
  }

  bool is_axis_aligned(PointSpan given) const override {
    const Points2d call = given.xy();
    const Points2d ring = call.from(1);
    if (count_slanted(ring) == 0) return true;
    if (ring.size() != 3 || count_slanted(ring) != 1) return false;
    // A right triangle, as long as the point is not on the line of its slanted side.
    for (std::size_t i = 0; i < 3; ++i) {
      if (!is_axis_parallel(ring[i], ring.after(i))) {
        return oracle::orient(ring[i], ring.after(i), call[0]) != Turn::collinear;
      }
    }
    return false;
  }

 private:
  std::size_t max_vertices() const { return signature.varies() ? SIZE_MAX : 3; }
};

}  // namespace

const Operation& point_in_triangle_operation() {
  static const Containment operation("point-in-triangle",
                                     {{Scene::none, 5, draw_triangle_and_point},
                                      {Scene::edge, 2, draw_edge},
                                      {Scene::fan, 1, draw_fan},
                                      {Scene::t_vertex, 2, draw_t_vertex}});
  return operation;
}

const Operation& point_in_polygon_operation() {
  static const Containment operation("point-in-polygon", {{Scene::none, 10, draw_ring_and_point},
                                                          {Scene::edge, 3, draw_bulged<draw_edge>},
                                                          {Scene::fan, 1, draw_bulged<draw_fan>},
                                                          {Scene::t_vertex, 2, draw_t_vertex},
                                                          {Scene::tiling, 1, draw_quad_grid}});
  return operation;
}

}  // namespace seamfuzz::fuzz
