#include <set>
#include <stdexcept>

#include "analysis/epsilon/sites.hpp"
#include "analysis/formula/advice.hpp"
#include "analysis/formula/walk.hpp"
#include "analysis/formula/witness_search.hpp"
#include "fuzz/process/caller.hpp"
#include "fuzz/process/clock.hpp"
#include "input/formula_reader.hpp"
#include "oracle/formula_sign.hpp"

namespace seamfuzz::analysis {
namespace {

// The operation's textbook formula has the function's zeros, so it keeps the walk on them.
class FunctionSearch {
 public:
  FunctionSearch(const fuzz::Target& target, Measurement& result, double seconds)
      : target_(target),
        result_(result),
        root_(result.stand_in.result),
        walk_({&result.stand_in, float_format(target.function.name.type),
               extent_of(target.conditions)},
              1),
        caller_(target.function, batch_, fuzz::Isolation::process),
        seconds_(seconds) {}

  void require_numbers() {
    std::set<double> magnitudes;
    for (int i = 0; i < 2000 && magnitudes.size() < 4 && !caller_.is_worn_out(); ++i) {
      walk_.scatter();
      if (const std::optional<double> value = call()) magnitudes.insert(std::abs(*value));
    }
    if (magnitudes.size() < 4) {
      throw std::runtime_error(result_.function.id() +
                               " gives only a sign. Return the number that it compares with zero, "
                               "and build a plugin again if it is old");
    }
  }

  void run() {
    deadline_ = fuzz::now() + seconds_;
    const auto size = static_cast<int>(walk_.values.size());
    for (int round = 0; !is_over(); ++round) {
      // The function may err where the textbook formula does, or somewhere else.
      if (round % 3 == 0) walk_.climb(200 * size, [&] { return walk_.evaluator.potential(); });
      if (round % 3 == 1) walk_.climb(100 * size, [&] { return std::max(nudged(), nudged()); });
      if (round % 3 == 2 && result_.bound.witness) walk_.values = result_.bound.witness->points[0];
      refine(300 * size);
    }
  }

 private:
  bool is_over() const {
    return fuzz::now() > deadline_ || caller_.is_worn_out() || result_.bound.is_hopeless();
  }

  // With the usual sign. Nothing outside its domain, or if it does not answer.
  std::optional<double> call() {
    const std::size_t dimension = target_.function.signature->dimension;
    const fuzz::Case input{
        PointList(PointSpan(walk_.values, walk_.values.size() / dimension, dimension))};
    if (!target_.admits_shape(input)) return std::nullopt;
    calls_.clear();
    calls_.add_case(input);
    caller_.run(calls_);
    if (calls_.answers[0].status != abi::answered) return std::nullopt;
    ++result_.calls;
    return calls_.answers[0].value * target_.function.conventions.sign;
  }

  // The magnitude of the function's answer after a nudge, if its sign is wrong, and else 0.
  double nudged() {
    if (is_over()) return 0;
    walk_.evaluator.run(walk_.values);
    walk_.evaluator.differentiate(root_);
    if (walk_.random.one_in(64)) walk_.set_coarse(walk_.random.one_in(3));
    walk_.nudge(walk_.evaluator.truth(root_), 0);
    const double value = call().value_or(0);
    if (value == 0 || value * walk_.evaluator.truth(root_) > 0) return 0;
    std::optional<Witness>& best = result_.bound.witness;
    if (!best || !(std::abs(value) <= std::abs(best->computed))) {
      const std::optional<int> sign = oracle::formula_sign(result_.stand_in, walk_.values);
      if (sign == (value > 0 ? 1 : -1) && !std::isnan(value)) return 0;
      best = {{walk_.values},
              value * target_.function.conventions.sign,
              sign_word(*sign * target_.function.conventions.sign)};
    }
    return std::abs(value);
  }

  void refine(int steps) {
    walk_.set_coarse(walk_.random.one_in(3));
    std::vector<double> kept = walk_.values;
    double current = 0;
    for (int step = 0; step < steps && !is_over(); ++step) {
      const double next = nudged();
      if (next >= current * (1 + 0.1 * std::log(walk_.random.unit()))) {
        current = next;
        kept = walk_.values;
      }
      walk_.values = kept;
    }
  }

  const fuzz::Target& target_;
  Measurement& result_;
  Formula::Id root_;
  Walk walk_;
  fuzz::SharedBatch batch_;
  fuzz::Caller caller_;
  fuzz::Calls calls_;
  double seconds_;
  double deadline_ = 0;
};

}  // namespace

Measurement measure_function(const fuzz::Target& target, double seconds) {
  const Signature& signature = *target.function.signature;
  Measurement result{
      target.function.name, target.conditions,
      input::read_formula({signature.is_turn() ? "cross" : std::string(signature.name)},
                          target.function.name.type)};
  result.bound.reason = "no proof: the function was only measured";
  FunctionSearch search(target, result, seconds);
  search.require_numbers();
  search.run();
  return result;
}

}  // namespace seamfuzz::analysis
