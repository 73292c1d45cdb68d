#include <stdexcept>

#include "analysis/formula/advice.hpp"
#include "analysis/formula/true_ranges.hpp"
#include "analysis/formula/witness_search.hpp"
#include "fuzz/cases/space.hpp"
#include "oracle/formula_sign.hpp"

namespace seamfuzz::analysis {
namespace {

// The corners of the range are tried if they and the formula's nodes make no more steps than this.
constexpr std::size_t max_corner_steps = 150000;

// How large the formula's steps get, counted in the type's least steps.
class StepSizes {
 public:
  StepSizes(const Formula& formula, double step) : formula_(formula), step_(step) {
    // A step in which no variable meets itself in a product has its extremes at corners.
    std::vector<std::uint64_t> uses;
    for (const Formula::Node& node : formula.nodes) {
      std::uint64_t own = node.op == Formula::Op::input ? std::uint64_t{1} << uses.size() : 0;
      bool is_linear = node.op != Formula::Op::abs && (node.op < Formula::Op::multiply ||
                                                       (uses[node.of[0]] & uses[node.of[1]]) == 0);
      for (const Formula::Id operand : node.operands()) {
        own |= uses[operand];
        is_linear = is_linear && peaks_at_corner_[operand];
      }
      uses.push_back(own);
      peaks_at_corner_.push_back(is_linear);
    }
  }

  // No step exceeds this, for coordinates in the range whose differences are at most `edge`.
  double most(Interval range, double edge = INFINITY) const {
    std::vector<Interval> corners(formula_.nodes.size(),
                                  has_few_corners() ? Interval{INFINITY, -INFINITY} : Interval{});
    for_each_corner(range, [&](const std::vector<Interval>& values) {
      std::ranges::transform(corners, values, corners.begin(),
                             [](Interval a, Interval b) { return hull(a, b); });
      return false;
    });
    std::vector<Interval> ranges(corners.size());
    double most = 0;
    for (Formula::Id id = 0; id < ranges.size(); ++id) {
      ranges[id] = id < formula_.variables.size() ? range_of(id, range)
                                                  : image_of(formula_.nodes[id], ranges);
      if (peaks_at_corner_[id]) ranges[id] &= corners[id];
      if (formula_.is_difference(id)) ranges[id] &= Interval::within(edge);
      most = std::max(most, ranges[id].most());
    }
    return most;
  }

  // A corner at which some step is surely beyond ±limit.
  std::optional<Witness> overflow(Interval range, double limit) const {
    std::optional<Witness> witness;
    for_each_corner(range, [&](const std::vector<Interval>& values) {
      const auto beyond = std::ranges::find_if(
          values, [&](Interval x) { return x.low >= limit || x.high < -limit; });
      if (beyond == values.end()) return false;
      Coordinates inputs;
      for (Formula::Id i = 0; i < formula_.variables.size(); ++i)
        inputs.push_back(values[i].low * step_);
      witness = {{inputs}, beyond->low, sign_word(oracle::formula_sign(formula_, inputs))};
      return true;
    });
    return witness;
  }

 private:
  bool has_few_corners() const {
    return formula_.nodes.size() << formula_.variables.size() <= max_corner_steps;
  }

  Interval range_of(Formula::Id i, Interval coordinates) const {
    const auto [axis, low, high] = formula_.variables[i];
    return axis == Formula::no_axis ? Interval{std::floor(low / step_), std::ceil(high / step_)}
                                    : coordinates;
  }

  // Until `visit` gives true.
  template <class Visit>
  void for_each_corner(Interval range, Visit visit) const {
    const std::size_t count = formula_.variables.size();
    std::vector<Interval> values(formula_.nodes.size());
    for (std::size_t corner = 0; has_few_corners() && corner >> count == 0; ++corner) {
      for (Formula::Id id = 0; id < count; ++id) {
        const double end =
            (corner >> id & 1) != 0 ? range_of(id, range).high : range_of(id, range).low;
        values[id] = {end, end};
      }
      for (Formula::Id id = count; id < values.size(); ++id)
        values[id] = image_of(formula_.nodes[id], values);
      if (visit(values)) return;
    }
  }

  const Formula& formula_;
  double step_;
  std::vector<bool> peaks_at_corner_;
};

// The largest whole number up to `most` that passes, or 0.
template <class Passes>
double largest_passing(double most, Passes passes) {
  if (passes(most)) return most;
  double found = 0;
  for (int bit = exponent_of(most); bit >= 0; --bit) {
    const double next = found + times_power_of_two(1, bit);
    if (next < most && passes(next)) found = next;
  }
  return found;
}

}  // namespace

IntegerAdvice advise_formula_integers(const Formula& formula, Type type,
                                      const std::optional<Conditions>& conditions) {
  for (const Formula::Node& node : formula.nodes) {
    if (node.op == Formula::Op::divide || node.op == Formula::Op::sqrt)
      throw std::runtime_error(
          "a quotient or a root of whole numbers is not exact; multiply it out, or use --type f64");
    if (node.op == Formula::Op::fma)
      throw std::runtime_error("whole numbers have no fma; write a * b + c");
    if (type == Type::q16 && (!degree_of(formula) || node.constant != std::floor(node.constant)))
      throw std::runtime_error(
          "in q16, the terms must have one degree and whole constants; or scale the formula for "
          "--type i64");
  }
  const double step = facts(type).least;
  const double highest = facts(type).highest / step;
  const StepSizes sizes(formula, step);
  IntegerAdvice advice{type, conditions, step, {}, formula};
  for (const int bits : {32, 64, 128}) {
    const double limit = times_power_of_two(1, bits - 1);
    const auto fits = [&](Interval range, double edge = INFINITY) {
      return sizes.most(range, edge) < limit;
    };
    const double reach =
        largest_passing(highest, [&](double r) { return fits(Interval::within(r)); });
    ProductWidth width{bits, reach * step, std::nullopt, std::nullopt, std::nullopt};
    if (reach < highest) width.witness = sizes.overflow(Interval::within(reach + 1), limit);
    if (reach < highest && formula.only_subtracts_coordinates())
      width.max_edge = step * largest_passing(2 * highest, [&](double edge) {
                         return fits({0, edge});
                       });
    if (conditions) {
      const fuzz::Space space(type, *conditions);
      const Interval range{space.low() / step, space.high() / step};
      const double edge = std::floor(conditions->max_edge.value_or(INFINITY) / step);
      width.suffices = fits(range, edge) || (range.most() < limit && width.max_edge &&
                                             edge * step <= *width.max_edge && fits({0, edge}));
    }
    advice.widths.push_back(width);
  }
  return advice;
}

}  // namespace seamfuzz::analysis
