// area: which way does the ring wind, and how much does it enclose?
#include "fuzz/generators/layouts.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/judging/rings.hpp"
#include "oracle/depth.hpp"
#include "oracle/typed.hpp"

namespace seamfuzz::fuzz {
namespace {

Turn sign_of(double value) {
  return static_cast<Turn>(static_cast<int>(value > 0) - static_cast<int>(value < 0));
}

// Call i's value, restated for the given order and with counter-clockwise positive.
double value_of(const Evaluation& evaluation, std::size_t i) {
  return evaluation.answer(i).value * evaluation.conventions().sign *
         (is_reversed(evaluation, i) ? -1 : 1);
}

// Whether the type that the function returns has room for a nonzero true value.
bool can_return(Type type, double value) {
  // As a coordinate an i64 ends at 2^53, but as a result it has all its bits.
  const double most = type == Type::i64 ? std::nextafter(0x1p63, 0.0) : facts(type).highest;
  return std::abs(value) >= facts(type).least && std::abs(value) <= most;
}

std::optional<Failure> winding_fault(const Evaluation& evaluation, std::size_t i, Turn exact) {
  const Turn got = sign_of(value_of(evaluation, i));
  if (got == exact) return std::nullopt;
  const std::optional<abi::Answer> plain = ask_without_repeats(evaluation, evaluation.call(i), 0);
  const Turn exact_as_asked = is_reversed(evaluation, i) ? opposite(exact) : exact;
  const bool repeats_are_at_fault =
      plain && sign_of(plain->value * evaluation.conventions().sign) == exact_as_asked;
  return Failure{repeats_are_at_fault
                     ? Kind::degenerate
                     : kind_of_mismatch(exact == Turn::collinear, got == Turn::collinear),
                 oracle::area_depth(evaluation.input().xy())};
}

void judge_values(Evaluation& evaluation, double exact, double factor) {
  // The worst call stands for all. None is worse than it need be if it is within a step of its
  // type.
  std::size_t worst = 0;
  const auto error = [&](std::size_t i) { return std::abs(value_of(evaluation, i) - exact); };
  for (std::size_t i = 1; i < evaluation.size(); ++i) worst = error(i) > error(worst) ? i : worst;
  const Points2d ring = evaluation.input().xy();
  for (const std::size_t i : {std::size_t{0}, worst}) {
    if (error(i) <= ulp(evaluation.function().value_type, exact)) continue;
    // The depth is twice the error over the perimeter.
    const double depth = oracle::area_depth(ring, value_of(evaluation, i), factor);
    if (depth / 2 > allowed_error(evaluation, evaluation.points(0)))
      evaluation.fail({Kind::inaccurate, depth, i});
    if (worst == 0) break;
  }
}

class Area final : public Operation {
 public:
  Area() : Operation("area", {{Scene::none, 1, draw_ring}}) {}

  bool admits(const Function& function, const Case& input) const override {
    return input.scene == Scene::none && function.domain.admits_ring(input.xy());
  }

  void ask(const Function& function, const Case& input, Calls& calls) const override {
    ask_ring_orders(function.domain, input, 0, calls);
  }

  void judge(Evaluation& evaluation) const override {
    const Points2d ring = evaluation.input().xy();
    const std::optional<double> factor = evaluation.conventions().area_factor;
    const double value = oracle::area(ring, factor.value_or(1));
    const Turn exact = value != 0 ? sign_of(value) : oracle::winding(ring);
    if (factor && exact != Turn::collinear &&
        !can_return(evaluation.function().value_type, value)) {
      evaluation.note("area-beyond-return-type");
      return evaluation.skip();
    }
    if (fail_non_finite(evaluation)) return;
    judge_orders(
        evaluation, [&](std::size_t i) { return sign_of(value_of(evaluation, i)); },
        [&](std::size_t i) { return winding_fault(evaluation, i, exact); });
    if (factor) judge_values(evaluation, value, *factor);
  }

  // A function that gives only the sign gives it as 1 or -1.
  bool is_typical(const Evaluation& evaluation) const override {
    return evaluation.conventions().area_factor || std::abs(evaluation.answer(0).value) == 1;
  }

  Reply read(const Evaluation& evaluation, std::size_t i) const override {
    const double value = evaluation.answer(i).value * evaluation.conventions().sign + 0.0;
    if (std::isnan(value)) return {.value = value};
    const std::optional<double> factor = evaluation.conventions().area_factor;
    return reply(sign_of(value), factor ? std::optional(value / *factor) : std::nullopt);
  }
  Reply exact(PointSpan call, const Conventions&) const override {
    const Points2d ring = call.xy();
    return reply(oracle::winding(ring), oracle::area(ring));
  }
  Reply as_typed(const oracle::Typed& points) const override {
    return reply(points.winding(), points.area());
  }
  double margin(PointSpan ring) const override { return oracle::area_depth(ring.xy()); }

  bool is_axis_aligned(PointSpan call) const override {
    const Points2d ring = call.xy();
    return count_slanted(ring) <= (ring.size() == 3 ? 1 : 0);
  }

 private:
  Reply reply(Turn winding, std::optional<double> area) const {
    return {word_for(signature.words, static_cast<int>(winding) + 1).word, area};
  }
};

}  // namespace

const Operation& area_operation() { return instance_of<Area>(); }

}  // namespace seamfuzz::fuzz
