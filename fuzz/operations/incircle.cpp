// incircle: is d inside the circle through a, b and c?

#include "oracle/incircle.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/operations/sign_operation.hpp"

namespace seamfuzz::fuzz {

namespace {

class Incircle final : public SignOperation {
 public:
  Incircle()
      : SignOperation("incircle", {{Scene::none, 7, draw_one_test, Degeneracy::cocircular},
                                   {Scene::none, 1, draw_many_tests, Degeneracy::cocircular}}) {}

  Reply as_typed(const oracle::Typed& points) const override {
    return reply(static_cast<int>(oracle::incircle(points)));
  }
  double margin(PointSpan call) const override { return oracle::incircle_depth(call.xy()); }

  std::string caveat(PointSpan call) const override {
    const Turn turn = oracle::orient(call.xy()[0], call.xy()[1], call.xy()[2]);
    if (turn == Turn::collinear)
      return "The first three points are in line, so they have no circle. The answer is the sign "
             "of the determinant.";
    if (turn == Turn::left || sign(call) == 0) return "";
    return "The first three points run clockwise, which negates the answer: the last point lies " +
           reply(-sign(call)).word + " their circle.";
  }

  // A right triangle along the axes has an exact centre. Within 8 units the determinant's terms are
  // at most 128 * 64 each, so that even 16.16 holds their sum.
  bool is_axis_aligned(PointSpan call) const override {
    return call.width() <= 8 && count_slanted({call.xy().data(), 3}) <= 1;
  }

 private:
  int sign(PointSpan call) const override { return static_cast<int>(oracle::incircle(call.xy())); }

  bool is_in_domain(const Domain& domain, const Case& input,
                    std::span<const int> p) const override {
    if (!domain.order && !domain.no_degenerate) return true;
    const Turn turn = oracle::orient(input.at(p[0]), input.at(p[1]), input.at(p[2]));
    return turn != Turn::collinear && turn == domain.order.value_or(turn);
  }
};

}  // namespace

const Operation& incircle_operation() { return instance_of<Incircle>(); }

}  // namespace seamfuzz::fuzz
