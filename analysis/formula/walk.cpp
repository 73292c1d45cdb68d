#include "analysis/formula/walk.hpp"

#include "analysis/formula/rounding.hpp"

namespace seamfuzz::analysis {
namespace {

// What is kept free at each end of a range, for a number that rounds to the value there.
double margin_of(const Question& question, Interval range) {
  return question.arithmetic == Arithmetic::rounded_inputs
             ? spacing_at(question.format, range.most())
             : 0;
}

Interval values_within(const FloatFormat& format, Interval range) {
  return {format.round_up(range.low), -format.round_up(-range.high)};
}

Interval room_of(const Question& question, Formula::Id i) {
  const Interval range = question.range_of(i);
  const double margin = margin_of(question, range);
  return values_within(question.format, {sum_up(range.low, margin), -sum_up(-range.high, margin)});
}

double edge_of(const Question& question) {
  return -sum_up(-question.extent.max_edge,
                 margin_of(question, {question.extent.low, question.extent.high}));
}

}  // namespace

bool Walk::has_room(const Question& question) {
  for (Formula::Id i = 0; i < question.formula->variables.size(); ++i) {
    if (room_of(question, i).is_empty()) return false;
  }
  return edge_of(question) >= 0;
}

Walk::Walk(const Question& question, std::uint64_t seed)
    : evaluator(*question.formula, question.format),
      random(seed),
      formula_(*question.formula),
      format_(question.format),
      max_edge_(edge_of(question)) {
  for (std::size_t i = 0; i < formula_.variables.size(); ++i) {
    ranges_.push_back(room_of(question, i));
    values.push_back(ranges_[i].low);
    std::vector<std::size_t>& peers = peers_.emplace_back();
    const int axis = formula_.variables[i].axis;
    for (std::size_t j = 0; j < formula_.variables.size(); ++j) {
      if (j != i && axis != Formula::no_axis && formula_.variables[j].axis == axis)
        peers.push_back(j);
    }
  }
  grains_ = scales_ = values;
  set_coarse(false);
}

Interval Walk::allowed(std::size_t i) const {
  Interval range = ranges_[i];
  if (max_edge_ >= range.high - range.low) return range;
  for (const std::size_t j : peers_[i])
    range &= {sum_up(values[j], -max_edge_), -sum_up(-values[j], -max_edge_)};
  return range;
}

// The value stays as it is if none near x is allowed.
void Walk::put(std::size_t i, double x, bool on_grain) {
  const Interval range = allowed(i);
  if (std::isnan(x) || range.is_empty()) return;
  if (on_grain) x = nearest_whole(x / grains_[i]) * grains_[i];
  x = rounded_to(format_, std::clamp(x, range.low, range.high)) + 0.0;
  if (x < range.low || x > range.high)
    x = x < range.low ? format_.round_up(range.low) : -format_.round_up(-range.high);
  if (x >= range.low && x <= range.high) values[i] = x;
}

// The largest magnitude on its axis.
double Walk::scale_of(std::size_t i) const {
  double scale = std::abs(values[i]);
  for (const std::size_t j : peers_[i]) scale = std::max(scale, std::abs(values[j]));
  return scale;
}

// Moves all of an axis, with its shape kept as far as the range allows.
void Walk::shift_axis(std::size_t i) {
  const std::vector<double> before = values;
  const Interval range = ranges_[i];
  const double size = random.scale(range.most() * 0x1p-12, range.most()) * random.sign();
  const double to = random.one_in(2) ? size : values[i] + size;
  values[i] = rounded_to(format_, std::clamp(to, range.low, range.high)) + 0.0;
  for (const std::size_t j : peers_[i]) values[j] = values[i];
  for (const std::size_t j : peers_[i]) put(j, values[i] + (before[j] - before[i]));
}

void Walk::scatter(bool is_wild) {
  const double small = random.scale(format_.least, std::max(1.0, ranges_[0].most()));
  const auto drawn = [&](std::size_t i, Interval range) {
    if (!is_wild || random.one_in(3)) return random.uniform(range.low, range.high);
    if (random.one_in(8)) return random.one_in(2) ? range.low : range.high;
    if (!peers_[i].empty() && random.one_in(4)) return values[random.pick(peers_[i])];
    return random.one_in(4) ? 0 : small * random.signed_unit();
  };
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!peers_[i].empty() && peers_[i][0] < i) continue;
    const double shrink = random.one_in(2) ? 1 : random.scale(0x1p-12, 1);
    values[i] = rounded_to(format_, std::clamp(drawn(i, ranges_[i]) * shrink, ranges_[i].low,
                                               ranges_[i].high)) +
                0.0;
    for (const std::size_t j : peers_[i]) values[j] = values[i];
    for (const std::size_t j : peers_[i]) put(j, drawn(j, allowed(j)));
  }
  evaluator.run(values);
}

// Of two that are drawn, the one on which the differentiated node depends more.
std::size_t Walk::steep_variable() {
  const std::size_t i = random.below(values.size());
  const std::size_t j = random.below(values.size());
  return std::abs(evaluator.slope(i)) > std::abs(evaluator.slope(j)) ? i : j;
}

bool Walk::project(Formula::Id node, double ulps) {
  for (int attempt = 0; attempt < 6; ++attempt) {
    evaluator.differentiate(node);
    double resolution = 0;
    for (std::size_t i = 0; i < values.size(); ++i)
      resolution += std::abs(evaluator.slope(i)) * spacing_at(format_, values[i]);
    const double miss = evaluator.truth(node);
    if (std::abs(miss) <= ulps * resolution) return evaluator.meets_assumptions();
    const std::size_t i = steep_variable();
    put(i, values[i] - miss / evaluator.slope(i));
    evaluator.run(values);
  }
  return false;
}

void Walk::jump() {
  do {
    const std::size_t i = random.below(values.size());
    const Interval range = allowed(i);
    const double half = range.high / 2 - range.low / 2;
    const double step = half * random.scale(0x1p-8, 1) * random.sign();
    switch (random.below(8)) {
      case 0: put(i, random.uniform(range.low, range.high)); break;
      case 1: put(i, (random.one_in(2) ? range.low : range.high) + step * 0x1p-4); break;
      case 2:
        put(i, (peers_[i].empty() ? 0 : values[random.pick(peers_[i])]) + step * 0x1p-4);
        break;
      case 3: shift_axis(i); break;
      default: put(i, values[i] + step);
    }
  } while (random.one_in(2));
  evaluator.run(values);
}

void Walk::set_coarse(bool is_coarse) {
  is_coarse_ = is_coarse;
  const int coarseness = is_coarse ? random.between(-1, 1) : -3;
  for (std::size_t i = 0; i < values.size(); ++i) {
    scales_[i] = spacing_at(format_, scale_of(i));
    grains_[i] = std::max(format_.least, times_power_of_two(scales_[i], coarseness));
    if (is_coarse) put(i, values[i], true);
  }
  evaluator.run(values);
}

void Walk::nudge(double truth, double aim) {
  double miss = truth - aim;
  const auto move = [&](std::size_t i, double by, bool on_grain) {
    const double before = values[i];
    put(i, before + by, on_grain);
    miss += evaluator.slope(i) * (values[i] - before);
  };
  const std::size_t i = random.below(values.size());
  const int most_bits = format_.precision * 3 / 5;
  const int bits = random.between(0, random.one_in(2) ? most_bits : 4);
  const double unit = std::max(grains_[i], spacing_at(format_, values[i]));
  move(i, times_power_of_two(unit * (1 + random.unit()), bits) * random.sign(), is_coarse_);
  for (int round = 0; round < 2; ++round) {
    if (round > 0 || !random.one_in(8)) {
      const std::size_t j = round == 0 ? steep_variable() : random.below(values.size());
      if (const double by = -miss / evaluator.slope(j);
          std::abs(by) < times_power_of_two(scales_[j], most_bits + 2))
        move(j, by, is_coarse_ && round == 0);
    }
    evaluator.run(values);
    miss = evaluator.truth(formula_.result) - aim;
    if (std::abs(miss) <= std::abs(evaluator.error(formula_.result))) break;
  }
}

}  // namespace seamfuzz::analysis
