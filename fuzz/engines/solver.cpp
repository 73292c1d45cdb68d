#include "fuzz/engines/solver.hpp"

#include <utility>

#include "fuzz/engines/feedback.hpp"
#include "fuzz/generators/padding.hpp"
#include "fuzz/operations/operation.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr int steps_without_progress = 48;

double shortfall(const Comparison& comparison) {
  return std::copysign(static_cast<double>(comparison.distance()),
                       comparison.wanted > comparison.value ? 1 : -1);
}

}  // namespace

bool Solver::is_rare(const Comparison& comparison) const {
  const Site& site = sites_[comparison.site];
  return site.equal * 64 <= site.reached;
}

void Solver::observe(const Case& input, bool is_fresh) {
  std::uint64_t met = 0;
  for (const Comparison& comparison : recorded_comparisons()) {
    if (Site& site = sites_[comparison.site]; is_fresh && site.reached < 1'000'000) {
      ++site.reached;
      site.equal += comparison.distance() == 0 ? 1 : 0;
    }
    if (comparison.distance() == 0 && comparison.has_constant && is_rare(comparison))
      met ^= Random(comparison.site).bits();
  }
  // The compiler may have joined several conditions into one branch, which coverage cannot tell
  // apart.
  if (met != 0) mark_rare_state(met);

  if (std::exchange(has_proposed_, false)) return judge_step(input);
  credit_ = std::min(credit_ + 1, 4 * steps_without_progress);
  if (goal_ || credit_ < 0 || recorded_comparisons().empty()) return;
  choose_goal();
  if (goal_) best_ = input;
}

// A site that has resisted is tried ever more seldom.
void Solver::choose_goal() {
  goal_.reset();
  next_move_.reset();
  patience_ = steps_without_progress;
  double most = 0;
  for (const Comparison& comparison : recorded_comparisons()) {
    if (comparison.distance() == 0 || !is_rare(comparison)) continue;
    const double wait =
        (1.0 + sites_[comparison.site].failures) * (comparison.has_constant ? 1 : 4);
    const double claim = canvas_.random().unit() / wait;
    if (claim > most && canvas_.random().unit() * wait * wait < 16) {
      most = claim;
      goal_ = comparison;
    }
  }
}

void Solver::judge_step(const Case& input) {
  --credit_;
  const std::vector<Comparison>& record = recorded_comparisons();
  const auto now = std::ranges::find(record, goal_->site, &Comparison::site);
  if (now == record.end()) return;
  const double before = shortfall(*goal_);
  const double gained = before - shortfall(*now);
  const bool is_nearer = now->distance() < goal_->distance();
  if (last_move_ && gained != 0 && (is_nearer || canvas_.random().one_in(2))) {
    // The secant method: the same move again, scaled to cover what is left.
    next_move_ = last_move_;
    next_move_->amount *= (is_nearer ? before - gained : before) / gained;
  }
  if (!is_nearer) return;
  if (input.points.size() != best_.points.size()) next_move_.reset();
  if (now->distance() <= goal_->distance() / 2) patience_ = steps_without_progress;
  best_ = input;
  goal_ = *now;
  if (goal_->distance() > 0) return;
  // Success counts a little too, so that what is easy does not take all the time.
  sites_[goal_->site].failures += canvas_.random().one_in(8) ? 1 : 0;
  choose_goal();
}

Solver::Move Solver::choose_move() {
  if (next_move_) return *std::exchange(next_move_, std::nullopt);
  Random& random = canvas_.random();
  const Space& space = canvas_.target().queries;
  // The compared value may count the type's least steps, whole units, or cells of any size.
  const double unit = random.one_in(2) && !is_float(space.type()) ? facts(space.type()).least : 1;
  const double amount = random.one_in(3)
                            ? random.scale(std::max(space.tiniest(), 0x1p-16), space.max_half())
                            : shortfall(*goal_) * unit;
  return {static_cast<Move::Reach>(random.below(3)), random.below(best_.points.size()),
          random.one_in(2) ? &P::x : &P::y, amount * random.sign()};
}

// If the compared value might be the number of points, adds or removes some.
bool Solver::resize(Case& out) {
  Random& random = canvas_.random();
  const Arity arity = canvas_.target().function.operation->arity();
  const auto size = static_cast<double>(out.points.size());
  const double wanted = size + shortfall(*goal_);
  if (out.scene != Scene::none || arity.least == arity.most ||
      std::abs(static_cast<double>(goal_->value) - size) > 2 || wanted < 4 ||
      wanted >= max_case_points || random.one_in(2)) {
    return false;
  }
  // One past the bound is as likely to matter as the bound itself.
  const std::size_t count = static_cast<std::size_t>(wanted) + (random.one_in(3) ? 1 : 0);
  if (count > out.points.size()) pad_ring(canvas_, out, arity.lead, count, arity.is_ring);
  while (out.points.size() > count) {
    out.points.erase(out.points.begin() + random.between(static_cast<std::ptrdiff_t>(arity.lead),
                                                         std::ssize(out.points) - 1));
  }
  return true;
}

bool Solver::propose(Case& out) {
  while (goal_ && patience_-- > 0) {
    out = best_;
    last_move_.reset();
    if (!resize(out)) {
      const Move move = *(last_move_ = choose_move());
      for (std::size_t i = 0; i < out.points.size(); ++i) {
        const bool is_equal = best_.points[i].*move.axis == best_.points[move.point].*move.axis;
        if (i == move.point || move.reach == Move::all || (move.reach == Move::equals && is_equal))
          out.points[i].*move.axis += move.amount;
      }
    }
    canvas_.target().snap(out);
    if (canvas_.target().admits(out)) return has_proposed_ = true;
  }
  if (goal_) ++sites_[goal_->site].failures;
  goal_.reset();
  return false;
}

}  // namespace seamfuzz::fuzz
