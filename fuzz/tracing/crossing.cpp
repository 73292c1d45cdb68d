#include "fuzz/tracing/crossing.hpp"

#include <algorithm>
#include <map>

namespace seamfuzz::fuzz {
namespace {

struct Sample {
  Case input;
  double gap;
};

// Follows one motion from a case, toward a gap of zero.
class Approach {
 public:
  Approach(Sampler& sampler, Sample start, const Motion& motion, const Measure& measure)
      : target_(sampler.target()),
        random_(sampler.random()),
        start_(start.input),
        motion_(motion),
        measure_(measure),
        room_(room_to_move(target_, start_, motion)),
        gaps_{{0, start.gap}},
        nearest_(std::move(start)) {}

  const Sample& nearest() const { return nearest_; }

  // A case on which the comparison has another outcome.
  std::optional<Sample> cross() {
    const double size = std::max(PointSpan(start_.points).width(), target_.queries.tiniest());
    double step = random_.sign() * size * random_.scale(0x1p-6, 1);
    // Where a branch before it turns away, bisection finds that boundary instead.
    const bool takes_other_paths = random_.one_in(8);
    for (int patience = 3; patience > 0 && gaps_.size() < 24; --patience) {
      const std::optional<Case> input = step_to_new_case(step);
      const std::optional<double> gap = input ? measure_(*input) : std::nullopt;
      if (!gap || (std::isnan(*gap) && !takes_other_paths)) {
        step /= gaps_.size() == 1 ? -8 : 4;
        continue;
      }
      if (outcome_of(*gap) != outcome_of(nearest_.gap)) return Sample{*input, *gap};
      gaps_[at_ + step] = *gap;
      if (std::abs(*gap) < std::abs(nearest_.gap)) {
        if (std::abs(*gap) < 0.75 * std::abs(nearest_.gap)) patience = 4;
        at_ += step;
        nearest_ = {*input, *gap};
      }
      // Whole numbers, and cells of a grid, stay level for a while.
      step = secant_step().value_or(-32 * step);
    }
    return std::nullopt;
  }

 private:
  // Fits the step to the range, and lengthens it if rounding would undo it.
  std::optional<Case> step_to_new_case(double& step) const {
    const double least = least_step(target_, nearest_.input, motion_);
    step = std::clamp(at_ + std::copysign(std::max(std::abs(step), least), step), room_.first,
                      room_.second) -
           at_;
    if (!std::isfinite(step) || gaps_.contains(at_ + step)) return std::nullopt;
    return moved(target_, start_, motion_, at_ + step);
  }

  // A band such as abs(x - c) < w gives a V. Of the nearest sample's two neighbours, the one with
  // the steeper slope is on its own arm.
  std::optional<double> secant_step() const {
    const auto here = gaps_.find(at_);
    double steepest = 0;
    for (const auto other : {here == gaps_.begin() ? gaps_.end() : std::prev(here), next(here)}) {
      if (other == gaps_.end()) continue;
      const double slope = (other->second - here->second) / (other->first - here->first);
      if (std::abs(slope) > std::abs(steepest)) steepest = slope;
    }
    const double step = -here->second / steepest;
    return std::isfinite(step) && step != 0 ? std::optional(step) : std::nullopt;
  }

  const Target& target_;
  Random& random_;
  Case start_;
  const Motion& motion_;
  const Measure& measure_;
  std::pair<double, double> room_;
  std::map<double, double> gaps_;  // by distance from the start
  double at_ = 0;
  Sample nearest_;
};

// False position, with the Illinois rule, or bisection where a gap says nothing of the distance.
void close_in(const Target& target, Sample& before, Sample& after, const Motion& motion,
              const Measure& measure) {
  int streak = 0;  // how often in a row `before` has moved, or if negative, `after`
  for (int tries = 0; tries < 64 && after.gap != 0; ++tries) {
    const double distance = greatest_change(before.input, after.input);
    const double least = least_step(target, before.input, motion) / distance;
    if (!(least < 0.75)) return;
    double t = before.gap / (before.gap - after.gap);
    // A tie of floats is one value wide, and one of whole numbers may be any width.
    if (before.gap == 0 && tries < 2) t = 0;
    if (!(t > 0 || tries < 2) || !(t < 1) || std::abs(streak) >= 4) t = 0.5;
    Case middle = between(before.input, after.input,
                          std::clamp(t, std::min(least, 0.5), std::max(1 - least, 0.5)));
    target.snap(middle);
    const std::optional<double> gap =
        middle == before.input || middle == after.input ? std::nullopt : measure(middle);
    if (!gap) return;
    const bool is_before = outcome_of(*gap) == outcome_of(before.gap);
    (is_before ? before : after) = {std::move(middle), *gap};
    streak = is_before ? std::max(streak, 0) + 1 : std::min(streak, 0) - 1;
    if (std::abs(streak) >= 2) (is_before ? after : before).gap /= 2;
  }
}

}  // namespace

double gap_of(Decision decision, Trace trace) {
  for (const Compared& item : trace) {
    if (item.site == decision.site && decision.repeat-- == 0) return item.gap;
  }
  return NAN;
}

std::optional<Crossing> find_crossing(Sampler& sampler, const Case& start, double gap,
                                      const std::function<Motion(const Case&)>& draw_motion,
                                      const Measure& measure) {
  Sample before{start, gap};
  for (int patience = 2, motions = 0; patience > 0 && motions < 24; --patience, ++motions) {
    Motion motion = draw_motion(before.input);
    Approach approach(sampler, before, motion, measure);
    std::optional<Sample> after = approach.cross();
    if (std::abs(approach.nearest().gap) < std::abs(before.gap) / 2) patience = 4;
    before = approach.nearest();
    if (!after) continue;
    close_in(sampler.target(), before, *after, motion, measure);
    return Crossing{std::move(before.input), std::move(after->input), std::move(motion)};
  }
  return std::nullopt;
}

}  // namespace seamfuzz::fuzz
