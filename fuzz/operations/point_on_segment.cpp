// point-on-segment: is p between a and b?
#include "fuzz/generators/layouts.hpp"
#include "fuzz/judging/answers.hpp"
#include "oracle/depth.hpp"
#include "oracle/typed.hpp"

namespace seamfuzz::fuzz {
namespace {

// Between the ends or beyond one, at an end, or anywhere.
void draw_point_and_segment(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  const Sampled2d& s = sampler.sample(3, 1);
  std::vector<Point2d>& p = out.xy();
  p = {sampler.query(s.locus[1], s.locus[0], s.locus[2]), s.locus[0], s.locus[2]};
  const std::size_t choice = random.below(16);
  if (choice < 3) p = s.locus;
  if (choice == 3 || choice == 4) p[0] = sampler.near(p[1 + random.below(2)]);
  if (choice == 5) p[0] = s.free[0];
  if (choice == 6 && random.one_in(2)) p[2] = p[1];
}

Location place_on_segment(Points2d p) { return oracle::point_on_segment(p[0], p[1], p[2]); }

class PointOnSegment final : public Operation {
 public:
  PointOnSegment() : Operation("point-on-segment", {{Scene::none, 1, draw_point_and_segment}}) {}

  bool admits(const Function& function, const Case& input) const override {
    return input.scene == Scene::none && input.points.size() == 3 &&
           !(function.domain.no_degenerate && input.at(1) == input.at(2));
  }

  void ask(const Function&, const Case& input, Calls& calls) const override {
    calls.add(input, {0, 1, 2});
    calls.add(input, {0, 2, 1});
  }

  void judge(Evaluation& evaluation) const override {
    const Points2d p = evaluation.input().xy();
    const Location exact = place_on_segment(p);
    const auto code = [&](std::size_t i) { return evaluation.answer(i).code; };
    judge_orders(evaluation, code, [&](std::size_t i) -> std::optional<Failure> {
      if (!location_kind(evaluation.function(), exact, code(i))) return std::nullopt;
      const double depth = oracle::distance_to_segment(p[0], p[1], p[2]);
      if (p[1] == p[2]) return Failure{Kind::degenerate, depth};
      if (exact != Location::outside && code(i) == 0) return Failure{Kind::missed_collinear};
      const bool is_in_line = oracle::orient(p[1], p[2], p[0]) == Turn::collinear;
      return Failure{is_in_line ? Kind::wrong_answer : Kind::false_collinear, depth};
    });
  }

  Reply read(const Evaluation& evaluation, std::size_t i) const override {
    return word_for(signature.words, evaluation.answer(i).code);
  }
  Reply exact(PointSpan call, const Conventions&) const override {
    return word_for(signature.words, static_cast<int>(place_on_segment(call.xy())));
  }
  Reply as_typed(const oracle::Typed& points) const override {
    return word_for(signature.words, static_cast<int>(points.point_on_segment()));
  }
  double margin(PointSpan call) const override {
    const Points2d p = call.xy();
    return oracle::distance_to_segment(p[0], p[1], p[2]);
  }

  // A projection onto the segment may round even so, unless the point is off it.
  bool is_axis_aligned(PointSpan call) const override {
    return is_axis_parallel(call.xy()[1], call.xy()[2]) && margin(call) > 0;
  }
};

}  // namespace

const Operation& point_on_segment_operation() { return instance_of<PointOnSegment>(); }

}  // namespace seamfuzz::fuzz
