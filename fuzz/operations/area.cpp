// area: which way does the ring wind, and how much does it enclose?
#include "fuzz/generators/rings.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/judging/rings.hpp"
#include "fuzz/operations/operation.hpp"
#include "oracle/depth.hpp"
#include "oracle/typed.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr std::array<std::string_view, 3> words{"cw", "zero", "ccw"};

Turn sign_of(double value) {
  return static_cast<Turn>(static_cast<int>(value > 0) - static_cast<int>(value < 0));
}

Reply reply(Turn winding, std::optional<double> area) {
  Reply result = word_for(words, static_cast<int>(winding) + 1);
  result.value = area;
  return result;
}

// Call i's value, restated for the given order and with counter-clockwise positive.
double value_of(const Trial& trial, std::size_t i) {
  return trial.answer(i).value * trial.conventions().left * (is_reversed(trial, i) ? -1 : 1);
}

// Whether the type that the function returns has room for a nonzero true value.
bool can_return(Type type, double value) {
  // As a coordinate an i64 ends at 2^53, but as a result it has all its bits.
  const double most = type == Type::i64 ? std::nextafter(0x1p63, 0.0) : facts(type).highest;
  return std::abs(value) >= facts(type).least && std::abs(value) <= most;
}

std::optional<Failure> winding_fault(const Trial& trial, std::size_t i, Turn exact) {
  const Turn got = sign_of(value_of(trial, i));
  if (got == exact) return std::nullopt;
  const std::optional<abi::Answer> plain = ask_without_repeats(trial, trial.call(i), 0);
  const Turn exact_as_asked = is_reversed(trial, i) ? opposite(exact) : exact;
  const bool repeats_are_at_fault =
      plain && sign_of(plain->value * trial.conventions().left) == exact_as_asked;
  return Failure{repeats_are_at_fault
                     ? Kind::degenerate
                     : kind_of_mismatch(exact == Turn::collinear, got == Turn::collinear),
                 oracle::area_depth(trial.input().points)};
}

void judge_values(Trial& trial, double exact, double factor) {
  // The worst call stands for all. None is worse than it need be if it is within a step of its
  // type.
  std::size_t worst = 0;
  const auto error = [&](std::size_t i) { return std::abs(value_of(trial, i) - exact); };
  for (std::size_t i = 1; i < trial.size(); ++i) worst = error(i) > error(worst) ? i : worst;
  const Ring ring = trial.input().points;
  for (const std::size_t i : {std::size_t{0}, worst}) {
    if (error(i) <= ulp(trial.function().value_type, exact)) continue;
    // The depth is twice the error over the perimeter.
    const double depth = oracle::area_depth(ring, value_of(trial, i), factor);
    if (depth / 2 > allowed_error(trial, ring)) trial.fail({Kind::inaccurate, depth, i});
    if (worst == 0) break;
  }
}

class Area final : public Operation {
 public:
  std::string_view name() const override { return "area"; }
  std::string_view summary() const override { return "the ring: ccw, cw or zero, and the value"; }
  std::vector<std::string> convention_keys(bool) const override { return {"left", "value"}; }
  Arity arity() const override { return {0, 3, SIZE_MAX, true}; }

  std::span<const Layout> layouts() const override {
    static constexpr std::array<Layout, 1> all{{{Scene::none, 1, draw_ring}}};
    return all;
  }

  bool admits(const Function& function, const Case& input) const override {
    return input.scene == Scene::none && function.domain.admits_ring(input.points);
  }

  void ask(const Function& function, const Case& input, Calls& calls) const override {
    ask_ring_orders(function.domain, input, 0, calls);
  }

  void judge(Trial& trial) const override {
    const Ring ring = trial.input().points;
    const std::optional<double> factor = trial.conventions().area_factor;
    const double value = oracle::area(ring, factor.value_or(1));
    const Turn exact = value != 0 ? sign_of(value) : oracle::winding(ring);
    if (factor && exact != Turn::collinear && !can_return(trial.function().value_type, value)) {
      trial.note("area-beyond-return-type");
      return trial.skip();
    }
    if (fail_non_finite(trial)) return;
    judge_orders(
        trial, [&](std::size_t i) { return sign_of(value_of(trial, i)); },
        [&](std::size_t i) { return winding_fault(trial, i, exact); });
    if (factor) judge_values(trial, value, *factor);
  }

  // A function that gives only the sign gives it as 1 or -1.
  bool is_typical(const Trial& trial) const override {
    return trial.conventions().area_factor || std::abs(trial.answer(0).value) == 1;
  }

  std::optional<abi::Answer> parse(const Function&, std::string_view,
                                   std::optional<double> number) const override {
    return number ? std::optional(abi::Answer{abi::answered, 0, *number}) : std::nullopt;
  }

  Reply read(const Trial& trial, std::size_t i) const override {
    const double value = trial.answer(i).value * trial.conventions().left + 0.0;
    if (std::isnan(value)) return {.value = value};
    const std::optional<double> factor = trial.conventions().area_factor;
    return reply(sign_of(value), factor ? std::optional(value / *factor) : std::nullopt);
  }
  Reply exact(Ring ring, const Conventions&) const override {
    return reply(oracle::winding(ring), oracle::area(ring));
  }
  Reply as_typed(const oracle::Typed& points) const override {
    return reply(points.winding(), points.area());
  }
  double margin(Ring ring) const override { return oracle::area_depth(ring); }

  bool is_axis_aligned(Ring ring) const override {
    return count_slanted(ring) <= (ring.size() == 3 ? 1 : 0);
  }
};

}  // namespace

const Operation& area_operation() {
  static const Area operation;
  return operation;
}

}  // namespace seamfuzz::fuzz
