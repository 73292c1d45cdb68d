#include "fuzz/engines/solver.hpp"

#include <utility>

#include "fuzz/generators/layouts.hpp"
#include "fuzz/generators/mutator.hpp"
#include "fuzz/mutation/mutation.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr int steps_without_progress = 32;
constexpr int visits_to_a_new_branch = 64;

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

  ++observed_;
  credit_ = std::min(credit_ + (std::exchange(has_proposed_, false) ? -1 : 1),
                     4 * steps_without_progress);
  if (std::exchange(is_stepping_, false)) return judge_step(input);
  nominate(input, waiting_);
}

// Small cases are quicker to steer, and a constant is likelier to guard something than a variable
// is.
void Solver::nominate(const Case& input, Goal& goal) {
  const double ease = (1 + sampler_.random().unit()) /
                      static_cast<double>(std::max<std::size_t>(input.points.size(), 5));
  for (const Comparison& comparison : recorded_comparisons()) {
    if (comparison.distance() == 0 || !is_rare(comparison)) continue;
    const double claim =
        ease * sites_[comparison.site].interest * (comparison.has_constant ? 1 : 1.0 / 32);
    if (claim > goal.claim && claim * static_cast<double>(observed_) > 16)
      goal = {input, comparison, claim};
  }
}

void Solver::pursue(Goal goal) {
  goal_ = std::move(goal);
  next_move_.reset();
  patience_ = steps_without_progress;
  if (goal_.claim > 0) sites_[goal_.comparison.site].interest *= 0.6;
}

void Solver::judge_step(const Case& input) {
  const std::vector<Comparison>& record = recorded_comparisons();
  const auto now = std::ranges::find(record, goal_.comparison.site, &Comparison::site);
  if (now == record.end()) return;
  const double before = shortfall(goal_.comparison);
  const double gained = before - shortfall(*now);
  const bool is_nearer = now->distance() < goal_.comparison.distance();
  if (last_move_ && gained != 0 && (is_nearer || sampler_.random().one_in(2))) {
    // The secant method: the same move again, scaled to cover what is left.
    next_move_ = last_move_;
    next_move_->amount *= (is_nearer ? before - gained : before) / gained;
  }
  if (!is_nearer) return;
  if (input.points.size() != goal_.input.points.size()) next_move_.reset();
  if (now->distance() <= goal_.comparison.distance() / 2) patience_ = steps_without_progress;
  goal_.input = input;
  goal_.comparison = *now;
  if (goal_.comparison.distance() > 0) return;
  // The branch behind it may hold a further condition, or a fault that needs a near miss.
  reached_ = input;
  if (goal_.comparison.has_constant) visits_left_ = visits_to_a_new_branch;
  Goal further;
  nominate(input, further);
  pursue(further.claim >= goal_.claim / 2 ? further : Goal{});
}

Solver::Move Solver::choose_move() {
  if (next_move_) return *std::exchange(next_move_, std::nullopt);
  Random& random = sampler_.random();
  const Space& space = sampler_.target().queries;
  // The compared value may count the type's least steps, whole units, or cells of any size.
  const double unit = random.one_in(2) && !is_float(space.type()) ? facts(space.type()).least : 1;
  const double amount = random.one_in(3)
                            ? random.scale(std::max(space.tiniest(), 0x1p-16), space.max_half())
                            : shortfall(goal_.comparison) * unit;
  return {static_cast<Move::Reach>(random.below(3)), random.below(goal_.input.points.size()),
          random.below(goal_.input.points.dimension()), amount * random.sign()};
}

// If the compared value might be the number of points, adds or removes some.
bool Solver::resize(Case& out) {
  Random& random = sampler_.random();
  const Signature& signature = *sampler_.target().function.signature;
  const auto size = static_cast<double>(out.points.size());
  const double wanted = size + shortfall(goal_.comparison);
  if (out.scene != Scene::none || !signature.varies() || signature.repeats_corners() ||
      std::abs(static_cast<double>(goal_.comparison.value) - size) > 2 || wanted < 4 ||
      wanted >= max_case_points || random.one_in(2)) {
    return false;
  }
  // One past the bound is as likely to matter as the bound itself.
  const std::size_t count = static_cast<std::size_t>(wanted) + (random.one_in(3) ? 1 : 0);
  if (count > out.points.size() && signature.dimension == 3) {
    std::vector<Point3d>& p = out.xyz();
    const Point3d middle = along(p[0], p[1], 0.5);
    // On a sphere, each is one more corner of the hull.
    for (const double radius = PointSpan(p).width(); p.size() < count;)
      p.push_back(
          sampler_.space().snap(middle + unit_vector(sampler_.any_offset<Point3d>()) * radius));
  }
  if (count > out.points.size())
    pad_ring(sampler_, out, signature.lead(), count, signature.has_ring());
  while (out.points.size() > count) {
    out.points.erase(random.between(static_cast<std::ptrdiff_t>(signature.lead()),
                                    static_cast<std::ptrdiff_t>(out.points.size()) - 1));
  }
  return true;
}

bool Solver::step(Case& out) {
  out = goal_.input;
  last_move_.reset();
  if (!resize(out)) {
    const Move move = *(last_move_ = choose_move());
    const double moved = out.points.at(move.point, move.axis);
    for (std::size_t i = 0; i < out.points.size(); ++i) {
      double& x = out.points.at(i, move.axis);
      if (i == move.point || move.reach == Move::all || (move.reach == Move::equals && x == moved))
        x += move.amount;
    }
  }
  sampler_.target().keep_welded(goal_.input, out);
  sampler_.target().snap(out);
  return sampler_.target().admits(out);
}

bool Solver::propose(Case& out) {
  if (goal_.claim == 0 && visits_left_ <= 0 && credit_ >= 0) pursue(std::exchange(waiting_, {}));
  while (goal_.claim > 0 && patience_-- > 0) {
    if (step(out)) return has_proposed_ = is_stepping_ = true;
  }
  goal_.claim = 0;
  while (visits_left_ > 0) {
    --visits_left_;
    out = reached_;
    mutate(sampler_, out);
    if (sampler_.target().admits(out)) return has_proposed_ = true;
  }
  return false;
}

}  // namespace seamfuzz::fuzz
