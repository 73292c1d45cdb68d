// intercept: at what fraction of the way does a shot first meet a wall?
#include "fuzz/generators/shots.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/judging/contacts.hpp"
#include "fuzz/operations/operation.hpp"
#include "oracle/depth.hpp"
#include "oracle/shots.hpp"
#include "oracle/typed.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr std::array<std::array<int, 4>, 4> orders{
    {{0, 1, 2, 3}, {0, 1, 3, 2}, {1, 0, 2, 3}, {1, 0, 3, 2}}};

oracle::Shot shot_of(Ring p) { return {p[0], p[1]}; }
bool is_hit(const Trial& trial, std::size_t i) { return trial.answer(i).code != 0; }

std::optional<Failure> hit_fault(const Trial& trial, std::size_t i, Contact exact) {
  return contact_fault(trial.call(i), exact, trial.answer(i).code, true,
                       trial.conventions().boundary);
}

// Requires a hit that is truly one.
void judge_hit_point(Trial& trial, std::size_t i) {
  const Ring p = trial.call(i);
  const double t = trial.answer(i).value;
  // No function can do better than one step of the type that it returns t in. The shot is less than
  // three times as long as the reach of its half.
  const double step_of_t = reach(half_step(p[0], p[1])) * ulp(trial.function().value_type, t) * 3;
  const double error = oracle::hit_error(shot_of(p), p[2], p[3], t);
  if (error > allowed_error(trial, p) + step_of_t) trial.fail({Kind::inaccurate, error, i});
}

// Counts whether from + t * (to - from), rounded to the type at each step, is behind the wall.
void note_landing(Trial& trial, std::size_t i) {
  const Ring p = trial.call(i);
  const auto rounded = [&](double x) { return nearest_value(trial.function().name.type, x); };
  const auto at_t = [&](double from, double to) {
    return rounded(from + rounded(trial.answer(i).value * rounded(to - from)));
  };
  const P landing{at_t(p[0].x, p[1].x), at_t(p[0].y, p[1].y)};
  trial.note("hit-points");
  if (oracle::orient(p[2], p[3], landing) == oracle::orient(p[2], p[3], p[1])) {
    trial.note("hit-points-behind-wall");
  }
}

// Among the walls that are hit and truly so, the one with the smallest t must be the nearest.
// Equal values of t are no failure.
void judge_hit_order(Trial& trial, std::span<const Contact> exact) {
  const auto counts = [&](std::size_t i) {
    return is_hit(trial, i) && exact[i] != Contact::disjoint;
  };
  const auto t = [&](std::size_t i) { return trial.answer(i).value; };
  const auto is_nearer = [&](std::size_t i, std::size_t j) {
    return oracle::hits_before(shot_of(trial.call(i)), trial.call(i)[2], trial.call(i)[3],
                               trial.call(j)[2], trial.call(j)[3]);
  };
  std::optional<std::size_t> first;
  for (std::size_t i = 0; i < trial.size(); ++i) {
    if (counts(i) && (!first || t(i) < t(*first) || (t(i) == t(*first) && is_nearer(i, *first)))) {
      first = i;
    }
  }
  for (std::size_t i = 0; first && i < trial.size(); ++i) {
    if (!counts(i) || t(i) == t(*first) || !is_nearer(i, *first)) continue;
    const Ring near = trial.call(i);
    const Ring far = trial.call(*first);
    const double depth =
        std::min(oracle::hit_distance(shot_of(near), near[2], near[3], far[2], far[3]),
                 oracle::hit_distance(shot_of(near), far[2], far[3], near[2], near[3]));
    trial.fail({.kind = Kind::hit_order, .depth = depth, .pair = {{*first, i}}});
  }
}

bool admits_flight(const Case& input) {
  if (input.parts.size() != 2 || input.parts[0] != Indices{2, 3} ||
      input.points[2] == input.points[3]) {
    return false;
  }
  const Indices& path = input.parts[1];
  const auto stands_still = [&](int a, int b) { return input.at(a) == input.at(b); };
  return path.size() >= 3 && path.front() == 0 && path.back() == 1 &&
         std::ranges::adjacent_find(path, stands_still) == path.end();
}

class Intercept final : public Operation {
 public:
  std::string_view name() const override { return "intercept"; }
  std::string_view summary() const override {
    return "from to a b: the fraction t at which the shot meets wall ab, or no hit";
  }
  std::vector<std::string> convention_keys(bool) const override { return {"boundary"}; }
  Arity arity() const override { return {2, 2, 2, false}; }

  std::span<const Layout> layouts() const override {
    static constexpr std::array<Layout, 5> all{{{Scene::none, 4, draw_segment_pair},
                                                {Scene::corner, 1, draw_corner},
                                                {Scene::room, 1, draw_room},
                                                {Scene::walls, 1, draw_close_walls},
                                                {Scene::flight, 1, draw_flight}}};
    return all;
  }

  bool is_query(const Case& input, std::size_t index) const override {
    return index < 2 || (input.scene == Scene::flight && index > 3);
  }

  bool admits(const Function& function, const Case& input) const override {
    if (input.scene == Scene::none) return admits_segment_pair(function, input);
    return input.scene == Scene::flight ? admits_flight(input) : admits_walls(input);
  }

  void ask(const Function&, const Case& input, Calls& calls) const override {
    if (input.scene == Scene::none) {
      calls.add_each<4>(input, orders);
    } else if (input.scene == Scene::flight) {
      const Indices& path = input.parts[1];
      for (std::size_t i = 1; i < path.size(); ++i) {
        calls.add(input, {path[i - 1], path[i]}, input.parts[0]);
      }
    } else {
      ask_each_wall(input, calls);
    }
  }

  void judge(Trial& trial) const override {
    if (fail_non_finite(trial)) return;
    const Scene scene = trial.input().scene;
    std::vector<Contact> exact(trial.size());
    for (std::size_t i = 0; i < trial.size(); ++i) {
      const Ring p = trial.call(i);
      const bool is_new = i == 0 || scene != Scene::none;
      exact[i] = is_new ? oracle::segments(p[0], p[1], p[2], p[3]) : exact[0];
      if (!is_hit(trial, i) || exact[i] == Contact::disjoint) continue;
      judge_hit_point(trial, i);
      if (is_new && exact[i] == Contact::cross) note_landing(trial, i);
    }
    const auto fault_of = [&](std::size_t i) { return hit_fault(trial, i, exact[i]); };
    if (scene == Scene::none) {
      return judge_orders(
          trial, [&](std::size_t i) { return is_hit(trial, i); }, fault_of);
    }
    judge_each_call(trial, fault_of);
    judge_leak(trial);
    if (scene != Scene::flight) judge_hit_order(trial, exact);
  }

  bool is_typical(const Trial& trial) const override { return is_typical_contact(trial); }

  std::optional<abi::Answer> parse(const Function&, std::string_view word,
                                   std::optional<double> number) const override {
    if (!number && word != "none") return std::nullopt;
    return abi::Answer{abi::answered, number ? 1 : 0, number.value_or(0)};
  }

  Reply read(const Trial& trial, std::size_t i) const override {
    return is_hit(trial, i) ? Reply{.value = trial.answer(i).value + 0.0} : Reply{};
  }
  Reply exact(Ring p, const Conventions&) const override {
    return {.value = oracle::intercept(shot_of(p), p[2], p[3])};
  }
  Reply as_typed(const oracle::Typed& points) const override {
    return {.value = points.intercept()};
  }
  double margin(Ring p) const override { return oracle::separation(p[0], p[1], p[2], p[3]); }

  bool is_axis_aligned(Ring p) const override {
    return is_axis_parallel(p[0], p[1]) && is_axis_parallel(p[2], p[3]);
  }
};

}  // namespace

const Operation& intercept_operation() {
  static const Intercept operation;
  return operation;
}

}  // namespace seamfuzz::fuzz
