// segments: how do ab and cd meet?
#include "fuzz/generators/shots.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/judging/contacts.hpp"
#include "fuzz/operations/operation.hpp"
#include "oracle/depth.hpp"
#include "oracle/typed.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr std::array<std::string_view, 4> words{"disjoint", "cross", "touch", "overlap"};
constexpr std::array<std::string_view, 2> yes_or_no_words{"disjoint", "intersect"};

// The first four keep ab and cd in their places.
constexpr std::array<std::array<int, 4>, 8> orders{{{0, 1, 2, 3},
                                                    {1, 0, 2, 3},
                                                    {0, 1, 3, 2},
                                                    {1, 0, 3, 2},
                                                    {2, 3, 0, 1},
                                                    {3, 2, 0, 1},
                                                    {2, 3, 1, 0},
                                                    {3, 2, 1, 0}}};

Contact contact(Ring p) { return oracle::segments(p[0], p[1], p[2], p[3]); }

std::optional<Failure> fault(const Trial& trial, Ring p, Contact exact, int got) {
  return contact_fault(p, exact, got, trial.function().yes_or_no, trial.conventions().boundary);
}

class Segments final : public Operation {
 public:
  std::string_view name() const override { return "segments"; }
  std::string_view summary() const override { return "a b c d: disjoint, cross, touch or overlap"; }
  std::vector<std::string> convention_keys(bool yes_or_no) const override {
    return yes_or_no ? std::vector<std::string>{"boundary"} : std::vector<std::string>{};
  }

  std::span<const Layout> layouts() const override {
    static constexpr std::array<Layout, 2> all{
        {{Scene::none, 3, draw_segment_pair}, {Scene::corner, 1, draw_corner}}};
    return all;
  }

  Arity arity() const override { return {2, 2, 2, false}; }

  bool admits(const Function& function, const Case& input) const override {
    if (input.scene != Scene::none) return input.scene == Scene::corner && admits_walls(input);
    return admits_segment_pair(function, input);
  }

  void ask(const Function& function, const Case& input, Calls& calls) const override {
    if (input.scene != Scene::none) return ask_each_wall(input, calls);
    calls.add_each(input, std::span(orders).first(function.domain.whole_walls ? 4 : 8));
  }

  void judge(Trial& trial) const override {
    const auto code = [&](std::size_t i) { return trial.answer(i).code; };
    if (trial.input().scene == Scene::none) {
      const Ring p = trial.input().points;
      const Contact exact = contact(p);
      return judge_orders(trial, code,
                          [&](std::size_t i) { return fault(trial, p, exact, code(i)); });
    }
    judge_each_call(trial, [&](std::size_t i) {
      return fault(trial, trial.call(i), contact(trial.call(i)), code(i));
    });
    judge_leak(trial);
  }

  bool is_typical(const Trial& trial) const override { return is_typical_contact(trial); }

  std::optional<abi::Answer> parse(const Function& function, std::string_view word,
                                   std::optional<double>) const override {
    return parse_word(function, words, word);
  }

  Reply read(const Trial& trial, std::size_t i) const override {
    const int code = trial.answer(i).code;
    return trial.function().yes_or_no ? word_for(yes_or_no_words, code) : word_for(words, code);
  }
  Reply exact(Ring p, const Conventions&) const override {
    return word_for(words, static_cast<int>(contact(p)));
  }

  Reply as_typed(const oracle::Typed& points) const override {
    return word_for(words, static_cast<int>(points.segments()));
  }
  double margin(Ring p) const override { return oracle::separation(p[0], p[1], p[2], p[3]); }

  bool is_axis_aligned(Ring p) const override {
    return is_axis_parallel(p[0], p[1]) && is_axis_parallel(p[2], p[3]);
  }
};

}  // namespace

const Operation& segments_operation() {
  static const Segments operation;
  return operation;
}

}  // namespace seamfuzz::fuzz
