// orient: which way do a, b and c turn?
#include "fuzz/generators/faces.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/judging/faces.hpp"
#include "fuzz/judging/turns.hpp"
#include "fuzz/operations/operation.hpp"
#include "oracle/depth.hpp"
#include "oracle/typed.hpp"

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
  for (const int index : random.pick(orders)) out.add(sketch.line[static_cast<std::size_t>(index)]);
  out.points[2] = canvas.query(out.points[2], out.points[0], out.points[1]);
}

void draw_four_or_five(Canvas& canvas, Case& out) {
  const std::size_t choice = canvas.random().below(4);
  const Sketch& sketch = canvas.sketch(choice == 0 ? 5 : 4, choice == 1 ? 1 : 0);
  out.points = sketch.line;
  out.points.insert(out.points.end(), sketch.free.begin(), sketch.free.end());
  canvas.random().shuffle(out.points);
}

Turn turn_of(const Trial& trial, std::size_t i) {
  const int code = trial.answer(i).code;
  return static_cast<Turn>(std::clamp(code, -1, 1) * trial.conventions().left);
}

std::optional<Failure> fault(Trial& trial, Ring p, Turn exact, Turn got,
                             std::optional<double> depth = {}) {
  if (got == exact || (exact == Turn::collinear && trial.conventions().ties_take_a_side)) {
    return std::nullopt;
  }
  if (has_zero_length_edge(p)) return Failure{Kind::degenerate};
  if (!depth) depth = exact == Turn::collinear ? 0 : trial.height(p[0], p[1], p[2]);
  return Failure{kind_of_mismatch(exact == Turn::collinear, got == Turn::collinear), *depth};
}

// Most cases pass, and this tells so with few branches. It may say no of one that does.
bool are_all_right(const Trial& trial, Turn exact) {
  const int code = static_cast<int>(exact) * trial.conventions().left;
  const abi::Answer* const answers = &trial.answer(0);
  int differences = 0;
  double sum = 0;
  for (std::size_t i = 0; i < trial.size(); i += 2) {
    differences |= (answers[i].code ^ code) | (answers[i + 1].code ^ -code);
    sum += answers[i].value + answers[i + 1].value;
  }
  return differences == 0 && std::isfinite(sum);
}

// As judge_orders would, but by the set of answers, with one depth for them all. A fifth of the
// cases of a floating-point kernel come here.
void judge_triple(Trial& trial, Turn exact) {
  // The first call to give each answer: right, collinear and left.
  std::array<std::size_t, 3> first_with{SIZE_MAX, SIZE_MAX, SIZE_MAX};
  for (std::size_t i = trial.size(); i-- > 0;) {
    const int turn = static_cast<int>(turn_of(trial, i)) * (i % 2 == 0 ? 1 : -1);
    first_with[static_cast<std::size_t>(1 + static_cast<std::ptrdiff_t>(turn))] = i;
  }
  std::optional<double> depth;
  std::size_t differing = SIZE_MAX;
  for (std::size_t k = 0; k < first_with.size(); ++k) {
    const std::size_t call = first_with[k];
    differing = std::min(differing, call == 0 ? SIZE_MAX : call);
    if (call == SIZE_MAX) continue;
    if (std::optional<Failure> failure = fault(trial, trial.input().points, exact,
                                               static_cast<Turn>(static_cast<int>(k) - 1), depth)) {
      failure->call = call;
      depth = failure->depth;
      trial.fail(*failure);
    }
  }
  if (depth && differing != SIZE_MAX)
    trial.fail({.kind = Kind::permutation, .depth = *depth, .pair = {{0, differing}}});
}

// A mesh, or four or five points: each call is a test by itself, and then they must fit together.
void judge_together(Trial& trial) {
  // Kept between cases, which spares the sweep two allocations for each.
  static std::vector<Turn> got;
  static std::vector<Turn> right;
  got.resize(trial.size());
  right.resize(trial.size());
  const std::optional<double> depth = judge_each_call(trial, [&](std::size_t i) {
    const Ring p = trial.call(i);
    const Turn exact = oracle::orient(p[0], p[1], p[2]);
    got[i] = turn_of(trial, i);
    const std::optional<Failure> failure = fault(trial, p, exact, got[i]);
    right[i] = failure ? exact : got[i];
    return failure;
  });
  // What also happens with every wrong answer put right is the fault of the data, or of a
  // convention.
  if (!depth) return;
  const Case& input = trial.input();
  if (input.scene == Scene::mesh) {
    if (has_endless_walk(input, got, right)) trial.fail({Kind::walk_cycle, *depth});
  } else if (!can_be_real(input.points.size(), got) && can_be_real(input.points.size(), right)) {
    trial.fail({Kind::transitivity, *depth});
  }
}

class Orient final : public Operation {
 public:
  std::string_view name() const override { return "orient"; }
  std::string_view summary() const override { return "a b c: left, right or collinear"; }
  std::vector<std::string> convention_keys(bool) const override { return {"left", "ties"}; }

  std::span<const Layout> layouts() const override {
    static constexpr std::array<Layout, 5> all{{{Scene::none, 222, draw_triple},
                                                {Scene::none, 16, draw_four_or_five},
                                                {Scene::mesh, 15, draw_edge},
                                                {Scene::mesh, 2, draw_fan},
                                                {Scene::mesh, 1, draw_triangle_grid}}};
    return all;
  }

  Arity arity() const override { return {0, 3, 3, true}; }
  int lead(const Case& input) const override { return input.scene == Scene::none ? 0 : 1; }
  bool is_query(const Case& input, std::size_t index) const override {
    return index == (input.scene == Scene::none ? 2 : 0);
  }

  bool admits(const Function& function, const Case& input) const override {
    const Domain& domain = function.domain;
    const Ring p = input.points;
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
    if (input.scene == Scene::mesh) return ask_each_edge(input, calls);
    if (input.points.size() > 3) return ask_each_triple(input, calls);
    // A fractional query is never permuted into a whole-number wall.
    calls.add_each(input, std::span(orders).first(function.domain.whole_walls ? 2 : 6));
  }

  void judge(Trial& trial) const override {
    const Ring p = trial.input().points;
    if (p.size() > 3) {
      if (!fail_non_finite(trial)) judge_together(trial);
      return;
    }
    const Turn exact = oracle::orient(p[0], p[1], p[2]);
    if (are_all_right(trial, exact) || fail_non_finite(trial)) return;
    judge_triple(trial, exact);
  }

  std::optional<abi::Answer> parse(const Function& function, std::string_view word,
                                   std::optional<double> number) const override {
    if (number) {
      return abi::Answer{abi::answered,
                         static_cast<int>(*number > 0) - static_cast<int>(*number < 0),
                         std::isnan(*number) ? *number : 0};
    }
    std::optional<abi::Answer> answer =
        function.yes_or_no ? std::nullopt : parse_word(function, words, word);
    if (answer) --answer->code;
    return answer;
  }

  Reply read(const Trial& trial, std::size_t i) const override {
    if (std::isnan(trial.answer(i).value)) return {.value = trial.answer(i).value};
    return word_for(words, static_cast<int>(turn_of(trial, i)) + 1);
  }
  Reply exact(Ring p, const Conventions&) const override {
    return word_for(words, static_cast<int>(oracle::orient(p[0], p[1], p[2])) + 1);
  }

  Reply as_typed(const oracle::Typed& points) const override {
    return word_for(words, static_cast<int>(points.orient()) + 1);
  }
  double margin(Ring p) const override { return oracle::height(p[0], p[1], p[2]); }

  bool is_axis_aligned(Ring call) const override { return count_slanted(call) <= 1; }
};

}  // namespace

const Operation& orient_operation() {
  static const Orient operation;
  return operation;
}

}  // namespace seamfuzz::fuzz
