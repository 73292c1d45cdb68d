// segments: how do ab and cd meet?
#include "fuzz/generators/layouts.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/judging/laws.hpp"
#include "oracle/depth.hpp"
#include "oracle/typed.hpp"

namespace seamfuzz::fuzz {
namespace {

// The first four keep ab and cd in their places.
constexpr std::array<std::array<int, 4>, 8> segment_orders{{{0, 1, 2, 3},
                                                            {1, 0, 2, 3},
                                                            {0, 1, 3, 2},
                                                            {1, 0, 3, 2},
                                                            {2, 3, 0, 1},
                                                            {3, 2, 0, 1},
                                                            {2, 3, 1, 0},
                                                            {3, 2, 1, 0}}};

Contact contact(Points2d p) { return oracle::segments(p[0], p[1], p[2], p[3]); }

std::optional<Failure> segments_fault(const Evaluation& evaluation, Points2d p, Contact exact,
                                      int got) {
  return contact_fault(p, exact, got, evaluation.function().yes_or_no,
                       evaluation.conventions().boundary);
}

class Segments final : public Operation {
 public:
  Segments()
      : Operation("segments",
                  {{Scene::none, 3, draw_segment_pair}, {Scene::corner, 1, draw_corner}}) {}

  bool admits(const Function& function, const Case& input) const override {
    if (input.scene != Scene::none) return input.scene == Scene::corner && admits_walls(input);
    return admits_segment_pair(function, input);
  }

  void ask(const Function& function, const Case& input, Calls& calls) const override {
    if (input.scene != Scene::none) return ask_each_wall(input, calls);
    calls.add_each(input, std::span(segment_orders).first(function.domain.whole_walls ? 4 : 8));
  }

  void judge(Evaluation& evaluation) const override {
    const auto code = [&](std::size_t i) { return evaluation.answer(i).code; };
    if (evaluation.input().scene == Scene::none) {
      const Points2d p = evaluation.input().xy();
      const Contact exact = contact(p);
      return judge_orders(evaluation, code, [&](std::size_t i) {
        return segments_fault(evaluation, p, exact, code(i));
      });
    }
    judge_each_call(evaluation, [&](std::size_t i) {
      return segments_fault(evaluation, evaluation.call(i), contact(evaluation.call(i)), code(i));
    });
    judge_leak(evaluation);
  }

  bool is_typical(const Evaluation& evaluation) const override {
    return is_typical_contact(evaluation);
  }

  Reply read(const Evaluation& evaluation, std::size_t i) const override {
    const int code = evaluation.answer(i).code;
    return word_for(evaluation.function().yes_or_no ? signature.yes_no_words : signature.words,
                    code);
  }
  Reply exact(PointSpan p, const Conventions&) const override {
    return word_for(signature.words, static_cast<int>(contact(p.xy())));
  }

  Reply as_typed(const oracle::Typed& points) const override {
    return word_for(signature.words, static_cast<int>(points.segments()));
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

const Operation& segments_operation() { return instance_of<Segments>(); }

}  // namespace seamfuzz::fuzz
