// orient: which way do a, b and c turn?
#include "fuzz/generators/canvas.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/operations/operation.hpp"
#include "oracle/depth.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr std::array<std::string_view, 3> words{"right", "collinear", "left"};

// A swap follows each rotation, so odd calls expect the opposite turn.
constexpr std::array<std::array<int, 3>, 6> orders{
    {{0, 1, 2}, {1, 0, 2}, {1, 2, 0}, {2, 1, 0}, {2, 0, 1}, {0, 2, 1}}};

void draw_triple(Canvas& canvas, Case& out) {
  Random& random = canvas.random();
  if (random.one_in(8)) {
    const Sketch& sketch = canvas.sketch(2, 1);
    out.points = {sketch.line[0], sketch.line[1], sketch.free[0]};
    return;
  }
  const Sketch& sketch = canvas.sketch(3, 0);
  out.points = {sketch.line[0], sketch.line[1], sketch.line[2]};
  random.shuffle(out.points);
  out.points[2] = canvas.query(out.points[2], out.points[0], out.points[1]);
}

Turn turn_of(const Trial& trial, std::size_t i) {
  const int code = trial.answer(i).code;
  return static_cast<Turn>(std::clamp(code, -1, 1) * trial.conventions().left);
}

std::optional<Failure> fault(const Trial& trial, Ring p, Turn exact, Turn got) {
  if (got == exact || (exact == Turn::collinear && trial.conventions().ties_take_a_side))
    return std::nullopt;
  if (has_zero_length_edge(p)) return Failure{Kind::degenerate};
  return Failure{kind_of_mismatch(exact == Turn::collinear, got == Turn::collinear),
                 exact == Turn::collinear ? 0 : oracle::height(p[0], p[1], p[2])};
}

class Orient final : public Operation {
 public:
  std::string_view name() const override { return "orient"; }
  std::string_view summary() const override { return "a b c: left, right or collinear"; }
  std::vector<std::string> convention_keys(bool) const override { return {"left", "ties"}; }

  std::span<const Layout> layouts() const override {
    static constexpr std::array<Layout, 1> all{{{Scene::none, 1, draw_triple}}};
    return all;
  }

  int lead(const Case& input) const override { return input.scene == Scene::none ? 0 : 1; }
  bool is_query(const Case& input, std::size_t index) const override {
    return index == (input.scene == Scene::none ? 2 : 0);
  }

  bool admits(const Function& function, const Case& input) const override {
    if (input.scene != Scene::none || input.points.size() != 3) return false;
    if (!function.domain.no_degenerate) return true;
    return function.domain.whole_walls ? input.points[0] != input.points[1]
                                       : !has_zero_length_edge(input.points);
  }

  void ask(const Function& function, const Case& input, Calls& calls) const override {
    // A fractional query is never permuted into a whole-number wall.
    for (const auto& order : std::span(orders).first(function.domain.whole_walls ? 2 : 6))
      calls.add(input, {}, order);
  }

  void judge(Trial& trial) const override {
    if (fail_non_finite(trial)) return;
    const Ring p = trial.input().points;
    const Turn exact = oracle::orient(p[0], p[1], p[2]);
    const auto got = [&](std::size_t i) {
      return i % 2 == 0 ? turn_of(trial, i) : opposite(turn_of(trial, i));
    };
    judge_orders(trial, got, [&](std::size_t i) { return fault(trial, p, exact, got(i)); });
  }

  Reply read(const Trial& trial, std::size_t i) const override {
    if (std::isnan(trial.answer(i).value)) return {.value = trial.answer(i).value};
    return word_for(words, static_cast<int>(turn_of(trial, i)) + 1);
  }
  Reply exact(Ring p, const Conventions&) const override {
    return word_for(words, static_cast<int>(oracle::orient(p[0], p[1], p[2])) + 1);
  }

  bool is_axis_aligned(Ring call) const override { return count_slanted(call) <= 1; }
};

}  // namespace

const Operation& orient_operation() {
  static const Orient operation;
  return operation;
}

}  // namespace seamfuzz::fuzz
