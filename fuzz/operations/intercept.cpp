// intercept: at what fraction of the way does a shot first meet a wall?
#include "fuzz/generators/layouts.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/judging/laws.hpp"
#include "oracle/depth.hpp"
#include "oracle/shots.hpp"
#include "oracle/typed.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr std::array<std::array<int, 4>, 4> shot_orders{
    {{0, 1, 2, 3}, {0, 1, 3, 2}, {1, 0, 2, 3}, {1, 0, 3, 2}}};

oracle::Shot shot_of(Points2d p) { return {p[0], p[1]}; }
bool is_hit(const Evaluation& evaluation, std::size_t i) { return evaluation.answer(i).code != 0; }

std::optional<Failure> hit_fault(const Evaluation& evaluation, std::size_t i, Contact exact) {
  return contact_fault(evaluation.call(i), exact, evaluation.answer(i).code, true,
                       evaluation.conventions().boundary);
}

// Requires a hit that is truly one.
void judge_hit_point(Evaluation& evaluation, std::size_t i) {
  const Points2d p = evaluation.call(i);
  if (evaluation.answer(i).code == abi::hit_at_point) {
    const Point2d hit = evaluation.output(i).xy()[0];
    if (!is_finite(hit)) return evaluation.fail({Kind::non_finite, 0, i});
    const double error = oracle::hit_error(shot_of(p), p[2], p[3], hit);
    if (error > allowed_error(evaluation, evaluation.points(i)))
      evaluation.fail({Kind::inaccurate, error, i});
    return;
  }
  const double t = evaluation.answer(i).value;
  // No function can do better than one step of the type that it returns t in. The shot is less than
  // three times as long as the reach of its half.
  const double step_of_t =
      reach(half_step(p[0], p[1])) * ulp(evaluation.function().value_type, t) * 3;
  const double error = oracle::hit_error(shot_of(p), p[2], p[3], t);
  if (error > allowed_error(evaluation, evaluation.points(i)) + step_of_t)
    evaluation.fail({Kind::inaccurate, error, i});
}

// Counts whether the hit point, or from + t * (to - from) rounded to the type at each step, is
// behind the wall.
void note_landing(Evaluation& evaluation, std::size_t i) {
  const Points2d p = evaluation.call(i);
  const auto rounded = [&](double x) { return nearest_value(evaluation.function().name.type, x); };
  const auto at_t = [&](double from, double to) {
    return rounded(from + rounded(evaluation.answer(i).value * rounded(to - from)));
  };
  const Point2d landing = evaluation.answer(i).code == abi::hit_at_point
                              ? evaluation.output(i).xy()[0]
                              : Point2d{at_t(p[0].x, p[1].x), at_t(p[0].y, p[1].y)};
  if (!is_finite(landing)) return;
  evaluation.note("hit-points");
  if (oracle::orient(p[2], p[3], landing) == oracle::orient(p[2], p[3], p[1])) {
    evaluation.note("hit-points-behind-wall");
  }
}

// Among the walls that are hit and truly so, the one with the smallest t must be the nearest.
// Equal values of t are no failure, and nor is a function that gives no t.
void judge_hit_order(Evaluation& evaluation, std::span<const Contact> exact) {
  const auto counts = [&](std::size_t i) {
    return is_hit(evaluation, i) && exact[i] != Contact::disjoint;
  };
  const auto t = [&](std::size_t i) { return evaluation.answer(i).value; };
  const auto is_nearer = [&](std::size_t i, std::size_t j) {
    return oracle::hits_before(shot_of(evaluation.call(i)), evaluation.call(i)[2],
                               evaluation.call(i)[3], evaluation.call(j)[2], evaluation.call(j)[3]);
  };
  std::optional<std::size_t> first;
  for (std::size_t i = 0; i < evaluation.size(); ++i) {
    if (counts(i) && (!first || t(i) < t(*first) || (t(i) == t(*first) && is_nearer(i, *first)))) {
      first = i;
    }
  }
  for (std::size_t i = 0; first && i < evaluation.size(); ++i) {
    if (!counts(i) || t(i) == t(*first) || !is_nearer(i, *first)) continue;
    const Points2d near = evaluation.call(i);
    const Points2d far = evaluation.call(*first);
    const double depth =
        std::min(oracle::hit_distance(shot_of(near), near[2], near[3], far[2], far[3]),
                 oracle::hit_distance(shot_of(near), far[2], far[3], near[2], near[3]));
    evaluation.fail({.kind = Kind::hit_order, .depth = depth, .pair = {{*first, i}}});
  }
}

class Intercept final : public Operation {
 public:
  Intercept()
      : Operation("intercept", {{Scene::none, 4, draw_segment_pair},
                                {Scene::corner, 1, draw_corner},
                                {Scene::room, 1, draw_room},
                                {Scene::walls, 1, draw_close_walls},
                                {Scene::flight, 1, draw_flight}}) {}

  bool is_query(const Case& input, std::size_t index) const override {
    return index < 2 || (input.scene == Scene::flight && index > 3);
  }

  bool admits(const Function& function, const Case& input) const override {
    if (input.scene == Scene::none) return admits_segment_pair(function, input);
    if (input.scene != Scene::flight) return admits_walls(input);
    return is_flight(input, {2, 3}) && input.xy()[2] != input.xy()[3];
  }

  void ask(const Function&, const Case& input, Calls& calls) const override {
    if (input.scene == Scene::none) {
      calls.add_each<4>(input, shot_orders);
    } else {
      ask_each_wall(input, calls);
    }
  }

  void judge(Evaluation& evaluation) const override {
    if (fail_non_finite(evaluation)) return;
    const Scene scene = evaluation.input().scene;
    std::vector<Contact> exact(evaluation.size());
    for (std::size_t i = 0; i < evaluation.size(); ++i) {
      const Points2d p = evaluation.call(i);
      const bool is_new = i == 0 || scene != Scene::none;
      exact[i] = is_new ? oracle::segments(p[0], p[1], p[2], p[3]) : exact[0];
      if (!is_hit(evaluation, i) || exact[i] == Contact::disjoint ||
          evaluation.answer(i).code == abi::bare_hit)
        continue;
      judge_hit_point(evaluation, i);
      if (is_new && exact[i] == Contact::cross) note_landing(evaluation, i);
    }
    const auto fault_of = [&](std::size_t i) { return hit_fault(evaluation, i, exact[i]); };
    if (scene == Scene::none) {
      return judge_orders(
          evaluation, [&](std::size_t i) { return is_hit(evaluation, i); }, fault_of);
    }
    judge_each_call(evaluation, fault_of);
    judge_leak(evaluation);
    if (scene != Scene::flight) judge_hit_order(evaluation, exact);
  }

  bool is_typical(const Evaluation& evaluation) const override {
    return is_typical_contact(evaluation);
  }

  Reply read(const Evaluation& evaluation, std::size_t i) const override {
    return read_hit(evaluation, i);
  }
  Reply exact(PointSpan call, const Conventions&) const override {
    const Points2d p = call.xy();
    return {.value = oracle::intercept(shot_of(p), p[2], p[3])};
  }
  Reply as_typed(const oracle::Typed& points) const override {
    return {.value = points.intercept()};
  }
  double margin(PointSpan call) const override {
    const Points2d p = call.xy();
    return oracle::separation(p[0], p[1], p[2], p[3]);
  }

  bool is_axis_aligned(PointSpan call) const override {
    const Points2d p = call.xy();
    return is_axis_parallel(p[0], p[1]) && is_axis_parallel(p[2], p[3]);
  }
};

}  // namespace

const Operation& intercept_operation() { return instance_of<Intercept>(); }

}  // namespace seamfuzz::fuzz
