// orient: which way do a, b and c turn?
#include "fuzz/generators/layouts.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/judging/laws.hpp"
#include "fuzz/operations/sign_operation.hpp"
#include "oracle/depth.hpp"
#include "oracle/typed.hpp"

namespace seamfuzz::fuzz {
namespace {

// A swap follows each rotation, so odd calls expect the opposite turn.
constexpr std::array<std::array<int, 3>, 6> orders{
    {{0, 1, 2}, {1, 0, 2}, {1, 2, 0}, {2, 1, 0}, {2, 0, 1}, {0, 2, 1}}};

void draw_triple(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  if (random.one_in(8)) {
    const Sampled2d& sampled = sampler.sample(2, 1);
    out.xy() = {sampled.locus[0], sampled.locus[1], sampled.free[0]};
    return;
  }
  const Sampled2d& sampled = sampler.sample(3, 0);
  const auto at = [&, order = random.pick(orders)](std::size_t i) {
    return sampled.locus[static_cast<std::size_t>(order[i])];
  };
  out.xy() = {at(0), at(1), sampler.query(at(2), at(0), at(1))};
}

// Most cases pass, and this tells so with few branches. It may say no of one that does.
bool are_all_right(const Evaluation& evaluation, Turn exact) {
  const int code = static_cast<int>(exact) * evaluation.conventions().sign;
  const abi::Answer* const answers = &evaluation.answer(0);
  int differences = 0;
  double sum = 0;
  for (std::size_t i = 0; i < evaluation.size(); i += 2) {
    differences |= (answers[i].code ^ code) | (answers[i + 1].code ^ -code);
    sum += answers[i].value + answers[i + 1].value;
  }
  return differences == 0 && std::isfinite(sum);
}

class Orient final : public SignOperation {
 public:
  Orient()
      : SignOperation("orient", {{Scene::none, 222, draw_triple},
                                 {Scene::none, 16, draw_many_tests},
                                 {Scene::mesh, 15, draw_edge},
                                 {Scene::mesh, 2, draw_fan},
                                 {Scene::mesh, 1, draw_triangle_grid}}) {}

  int lead(const Case& input) const override { return input.scene == Scene::none ? 0 : 1; }
  bool is_query(const Case& input, std::size_t index) const override {
    return index == (input.scene == Scene::none ? 2 : 0);
  }

  bool admits(const Function& function, const Case& input) const override {
    const Domain& domain = function.domain;
    const Points2d p = input.xy();
    if (input.scene == Scene::none
            ? p.size() < 3 || p.size() > (domain.whole_walls ? 3 : 5)
            : input.scene != Scene::mesh || !admits_faces(function, input, 3)) {
      return false;
    }
    if (!domain.no_degenerate) return true;
    // A query may stand on the end of a whole-number wall, since it never becomes one.
    if (domain.whole_walls) return input.scene == Scene::mesh || p[0] != p[1];
    return !has_repeats(p);
  }

  void ask(const Function& function, const Case& input, Calls& calls) const override {
    for (const Indices& face : input.parts) {
      for (std::size_t i = 0; i < 3; ++i) calls.add(input, {face[i], face[(i + 1) % 3], 0});
    }
    if (input.scene == Scene::mesh) return;
    if (input.points.size() > 3) return SignOperation::ask(function, input, calls);
    // A fractional query is never permuted into a whole-number wall.
    if (function.domain.whole_walls) return calls.add_each<3>(input, std::span(orders).first(2));
    calls.add_each<3>(input, orders);
  }

  void judge(Evaluation& evaluation) const override {
    const Points2d p = evaluation.input().xy();
    if (p.size() > 3) return SignOperation::judge(evaluation);
    const Turn exact = oracle::orient(p[0], p[1], p[2]);
    if (are_all_right(evaluation, exact) || fail_non_finite(evaluation)) return;
    judge_one(evaluation, static_cast<int>(exact), true);
  }

  Reply as_typed(const oracle::Typed& points) const override {
    return reply(static_cast<int>(points.orient()));
  }
  double margin(PointSpan p) const override {
    return oracle::height(p.xy()[0], p.xy()[1], p.xy()[2]);
  }
  bool is_axis_aligned(PointSpan call) const override { return count_slanted(call.xy()) <= 1; }

 private:
  int sign(PointSpan p) const override {
    return static_cast<int>(oracle::orient(p.xy()[0], p.xy()[1], p.xy()[2]));
  }
  double depth(Evaluation& evaluation, PointSpan p) const override {
    return evaluation.height(p.xy()[0], p.xy()[1], p.xy()[2]);
  }

  std::optional<Kind> contradiction(const Case& input, std::span<const int> got,
                                    std::span<const int> right) const override {
    if (input.scene != Scene::mesh) return SignOperation::contradiction(input, got, right);
    return has_endless_walk(input, got, right) ? std::optional(Kind::walk_cycle) : std::nullopt;
  }
};

}  // namespace

const Operation& orient_operation() { return instance_of<Orient>(); }

}  // namespace seamfuzz::fuzz
