// segment-triangle and ray-triangle: does a shot meet a triangle in space, and where?
#include "fuzz/generators/layouts3d.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/judging/laws.hpp"
#include "fuzz/judging/surfaces.hpp"
#include "values/positions.hpp"

namespace seamfuzz::fuzz {
namespace {

using oracle::Passage;

// The triangle from each corner, then turned over, and then with the shot reversed.
constexpr std::array<std::array<int, 5>, 8> face_shot_orders{{{0, 1, 2, 3, 4},
                                                              {0, 1, 3, 4, 2},
                                                              {0, 1, 4, 2, 3},
                                                              {0, 1, 2, 4, 3},
                                                              {0, 1, 4, 3, 2},
                                                              {0, 1, 3, 2, 4},
                                                              {1, 0, 2, 3, 4},
                                                              {1, 0, 2, 4, 3}}};

Passage in_order(Passage passage, std::size_t order) {
  if (order >= 3 && order <= 6) passage.facing = -passage.facing;
  if (order >= 6) std::swap(passage.at_start, passage.at_end);
  return passage;
}

// Empty where the conventions leave the function free. A flat face has no area to stop a shot with.
std::optional<bool> should_hit(const Passage& passage, const Conventions& rules) {
  if (!passage.meets) return false;
  if (passage.is_degenerate) return std::nullopt;
  if (passage.facing == 0) {
    if (!rules.coplanar_hits) return false;
    const bool takes_all =
        rules.boundary == Boundary::closed && rules.start_counts && rules.end_counts;
    return takes_all ? std::optional(true) : std::nullopt;
  }
  if (passage.facing == rules.culled || (passage.at_start && !rules.start_counts) ||
      (passage.at_end && !rules.end_counts))
    return false;
  if (passage.at_edge && rules.boundary == Boundary::half_open) return std::nullopt;
  return !passage.at_edge || rules.boundary == Boundary::closed;
}

// The calls of one case. Those of a single test share their true t and their depth.
class ShotJudge {
 public:
  explicit ShotJudge(Evaluation& evaluation)
      : evaluation_(evaluation), is_single_(evaluation.input().scene == Scene::none) {
    for (std::size_t i = 0; i < evaluation.size(); ++i)
      passages_.push_back(is_single_ && i > 0 ? in_order(passages_[0], i)
                                              : oracle::passage(shot(i)));
  }

  void run() {
    for (std::size_t i = 0; i < passages_.size(); ++i) {
      if (hits(i) && passages_[i].meets && !is_holdable(i)) {
        evaluation_.note("t-beyond-return-type");
        return evaluation_.skip();
      }
    }
    if (fail_non_finite(evaluation_)) return;
    for (std::size_t i = 0; i < passages_.size(); ++i) {
      if (hits(i) && passages_[i].meets) judge_position(i);
    }
    const std::optional<double> deepest =
        judge_each_call(evaluation_, [&](std::size_t i) { return fault(i); });
    if (!is_single_) return judge_leak(deepest);
    if (deepest) judge_permutation(*deepest);
  }

 private:
  oracle::FaceShot shot(std::size_t i) const {
    return shot_of(*evaluation_.function().signature, evaluation_.points(i));
  }
  bool hits(std::size_t i) const { return evaluation_.answer(i).code != abi::no_hit; }
  std::optional<bool> expected(std::size_t i) const {
    return should_hit(passages_[i], evaluation_.conventions());
  }

  double true_t(std::size_t i) {
    const std::size_t owner = is_single_ && i < 6 ? 0 : i;
    if (t_.first != owner) t_ = {owner, oracle::first_hit(shot(i))};
    return t_.second;
  }

  // Only a ray's t can be too large.
  bool is_holdable(std::size_t i) {
    return !shot(i).is_ray || evaluation_.answer(i).code != abi::hit_at_t ||
           true_t(i) < facts(evaluation_.function().value_type).highest / 2;
  }

  std::optional<Failure> fault(std::size_t i) {
    if (expected(i).value_or(hits(i)) == hits(i)) return std::nullopt;
    const Passage& passage = passages_[i];
    if (passage.is_touch()) return Failure{Kind::missed_collinear};
    if (!is_single_ || !depth_) depth_ = oracle::passage_depth(shot(i));
    return Failure{passage.is_degenerate ? Kind::degenerate : Kind::wrong_answer, *depth_};
  }

  // By its distance from the triangle, and never by t: a grazing hit may be far along the shot, and
  // as good as the true one.
  void judge_position(std::size_t i) {
    const abi::Answer& answer = evaluation_.answer(i);
    const oracle::FaceShot asked = shot(i);
    double allowed = allowed_offset(evaluation_.function(), evaluation_.points(i));
    double error = 0;
    if (answer.code == abi::hit_at_point) {
      const Point3d point = evaluation_.output(i).xyz()[0];
      if (!std::isfinite(point.x) || !std::isfinite(point.y) || !std::isfinite(point.z))
        return evaluation_.fail({Kind::non_finite, 0, i});
      error = oracle::hit_error(asked, point);
    } else if (answer.code == abi::hit_at_t) {
      // No function can do better than one step of the type that it returns t in.
      const Points3d p = asked.points;
      const double pace = 2 * careful_length(asked.is_ray ? p[1] * 0.5 : half_step(p[0], p[1]));
      const double step = pace * ulp(evaluation_.function().value_type, answer.value);
      if (std::abs(answer.value - true_t(i)) * pace <= allowed / 2) return;
      allowed += step;
      error = oracle::hit_error(asked, answer.value);
    }
    if (error > allowed) evaluation_.fail({Kind::inaccurate, error, i});
  }

  // Two orders that should get one answer. The wrong call comes first.
  void judge_permutation(double depth) {
    for (std::size_t wrong = 0; wrong < passages_.size(); ++wrong) {
      for (std::size_t right = 0; right < passages_.size() && expected(wrong) == !hits(wrong);
           ++right) {
        if (expected(right) == expected(wrong) && hits(right) != hits(wrong))
          return evaluation_.fail(
              {.kind = Kind::permutation, .depth = depth, .pair = {{wrong, right}}});
      }
    }
  }

  // `deepest` is that of the wrong answers. If there is none, only a half-open rule can be at
  // fault.
  void judge_leak(std::optional<double> deepest) {
    for (std::size_t i = 0; i < passages_.size(); ++i) {
      if (hits(i)) return;
    }
    if (!must_be_stopped(evaluation_, passages_)) return;
    const bool is_flight = evaluation_.input().scene == Scene::flight;
    if (!deepest && (is_flight || evaluation_.conventions().boundary != Boundary::half_open))
      return evaluation_.note("unstopped-by-convention");
    evaluation_.fail({is_flight ? Kind::tunnel : Kind::ray_leak, deepest.value_or(0)});
  }

  Evaluation& evaluation_;
  bool is_single_;
  std::vector<Passage> passages_;
  std::optional<double> depth_;
  std::pair<std::size_t, double> t_{SIZE_MAX, 0};  // of that call
};

std::vector<Layout> shot_layouts(bool is_ray) {
  constexpr Degeneracy coplanar = Degeneracy::coplanar;
  std::vector<Layout> layouts{{Scene::none, 6, draw_shot_and_face, coplanar},
                              {Scene::edge, 3, draw_shot_at_edge, coplanar},
                              {Scene::fan, 3, draw_shot_at_fan, coplanar},
                              {Scene::t_vertex, 1, draw_shot_at_t_vertex, coplanar},
                              {Scene::mesh, 1, draw_shot_at_solid, coplanar}};
  if (!is_ray) layouts.push_back({Scene::flight, 1, draw_flight_through_face, coplanar});
  return layouts;
}

class FaceShots final : public Operation {
 public:
  FaceShots(std::string_view name, bool is_ray)
      : Operation(name, shot_layouts(is_ray)), is_ray_(is_ray) {}

  bool is_query(const Case& input, std::size_t index) const override {
    return index < 2 || (input.scene == Scene::flight && index > 4);
  }

  bool admits(const Function& function, const Case& input) const override {
    const std::vector<Point3d>& p = input.xyz();
    if (p.size() < 5 || (is_ray_ && p[1] == Point3d{})) return false;
    const bool has_length = is_ray_ || p[0] != p[1];
    const auto is_sound = [&] { return has_length && !is_flat({p[2], p[3], p[4]}); };
    if (input.scene == Scene::none)
      return p.size() == 5 && (!function.domain.no_degenerate || is_sound());
    if (input.scene == Scene::flight) return !is_ray_ && is_flight(input, {2, 3, 4}) && is_sound();
    return has_length && admits_surface(input);
  }

  void ask(const Function&, const Case& input, Calls& calls) const override {
    if (input.scene != Scene::none) return ask_each_wall(input, calls);
    for (const std::array<int, 5>& order : std::span(face_shot_orders).first(is_ray_ ? 6 : 8))
      calls.add(input, {}, order);
  }

  void judge(Evaluation& evaluation) const override { ShotJudge(evaluation).run(); }

  // Only a seam can bear out a half-open rule: one of its two faces is hit, unless both are culled.
  bool is_typical(const Evaluation& evaluation) const override {
    if (evaluation.conventions().boundary != Boundary::half_open) return true;
    const Passage passage = oracle::passage(shot_of(signature, evaluation.points(0)));
    if (evaluation.input().scene == Scene::none) return !passage.at_edge;
    return passage.facing == evaluation.conventions().culled ||
           (evaluation.answer(0).code == abi::no_hit) != (evaluation.answer(1).code == abi::no_hit);
  }

  Reply read(const Evaluation& evaluation, std::size_t i) const override {
    return read_hit(evaluation, i);
  }
  Reply exact(PointSpan call, const Conventions&) const override {
    const oracle::FaceShot shot = shot_of(signature, call);
    return reply(oracle::passage(shot), [&] { return oracle::first_hit(shot); });
  }
  Reply as_typed(const oracle::Typed& points) const override {
    return reply(oracle::passage(points, is_ray_),
                 [&] { return oracle::first_hit(points, is_ray_); });
  }
  std::string caveat(PointSpan call) const override {
    return is_ray_ && call.xyz()[1] == Point3d{} ? "The direction is zero, so this is no ray." : "";
  }
  double margin(PointSpan call) const override {
    return oracle::passage_depth(shot_of(signature, call));
  }

  // A quotient may round even so, if the shot touches an edge.
  bool is_axis_aligned(PointSpan call) const override {
    const Points3d p = call.xyz();
    return is_along_an_axis(is_ray_ ? p[1] : p[1] - p[0]) && is_level({p[2], p[3], p[4]}) &&
           width_of(signature, call) <= 8 && margin(call) > 0;
  }

 private:
  template <class FirstHit>
  Reply reply(const Passage& passage, FirstHit first_hit) const {
    Reply result =
        word_for(signature.words, passage.is_touch() ? 2 : static_cast<int>(passage.meets));
    if (passage.meets) result.value = first_hit();
    return result;
  }

  bool is_ray_;
};

}  // namespace

const Operation& segment_triangle_operation() {
  static const FaceShots operation("segment-triangle", false);
  return operation;
}

const Operation& ray_triangle_operation() {
  static const FaceShots operation("ray-triangle", true);
  return operation;
}

}  // namespace seamfuzz::fuzz
