#include "fuzz/campaign/lane.hpp"

#include "fuzz/diagnosis/fixed_cases.hpp"
#include "fuzz/process/clock.hpp"
#include "fuzz/process/shared_memory.hpp"

namespace seamfuzz::fuzz {
namespace {

// Lanes come in fives. Long lanes let libFuzzer learn, and many let the work spread, so both grow
// with the budget.
std::uint64_t rounds_for_cases(std::uint64_t cases) {
  std::uint64_t groups = 1;
  while (groups * groups * groups < cases / 100000) ++groups;
  return std::min(cases, cases < 5000 ? 2 : 5 * groups);
}

std::uint64_t rounds_for_time(double seconds, const std::vector<Target>& all,
                              const std::vector<std::size_t>& members, unsigned jobs) {
  const std::size_t targets = members.size();
  const double each = seconds * jobs / static_cast<double>(targets);
  double setup = 0;
  for (const std::size_t i : members)
    setup = std::max(setup, all[i].function.setup_seconds.value_or(0));
  // A lane may have to set the function up anew.
  if (each < std::max(5.0, 20 * setup) && 2 * targets >= jobs) return 2;
  // A whole number of lanes for each job keeps them all busy to the end.
  return 5ULL * jobs * static_cast<std::uint64_t>(std::ceil(std::sqrt(each / jobs / 20)));
}

}  // namespace

Stage::Stage(const std::vector<Target>& all, std::vector<std::size_t> targets,
             const OwnBudget& budget, Shard shard, unsigned jobs)
    : all_(&all),
      targets_(std::move(targets)),
      budget_(budget),
      shard_(shard),
      jobs_(jobs),
      rounds_(budget.cases ? rounds_for_cases(*budget.cases)
                           : rounds_for_time(budget.seconds.value(), all, targets_, jobs)) {
  weight_left_ =
      static_cast<double>(rounds_ == 2 ? 5 : rounds_) * static_cast<double>(targets_.size());
}

// libFuzzer's share of the budget. It earns more time on a user's compiled code, whose comparisons
// it can solve; a fifth of the cases already takes that long. It would dwell on a few of a level's
// seams.
std::uint64_t Stage::guided_fifths(std::size_t target) const {
  const Target& subject = (*all_)[target];
  if (subject.seams) return 0;
  const bool is_compiled =
      subject.function.source && subject.function.entry != nullptr && !subject.diff;
  return budget_.seconds && is_compiled ? 2 : 1;
}

// A small budget has one lane of each engine, which stands for all its fifths.
double Stage::weight(std::uint64_t round, std::size_t target) const {
  const auto guided = static_cast<double>(std::max<std::uint64_t>(guided_fifths(target), 1));
  if (rounds_ != 2) return 1;
  return round == 0 ? 5 - guided : guided;
}

std::optional<Lane> Stage::next(const Overheads& overheads) {
  std::optional<Lane> lane = budget_.cases ? next_counted() : next_timed(overheads);
  if (lane && lane->number == 0 && !(*all_)[lane->target].seams)
    lane->fixed_cases = std::min(max_fixed_cases, budget_.cases.value_or(UINT64_MAX) / 25);
  // They come in batches, and a slow function's whole budget may be less than one.
  if (lane && (*all_)[lane->target].function.signature->is_slow() &&
      lane->fixed_cases < fixed_batch / 4)
    lane->fixed_cases = 0;
  // Of each five, lane 1 is libFuzzer's first, and lane 3 its second.
  if (lane && lane->number % 5 % 2 == 1 && lane->number % 5 / 2 < guided_fifths(lane->target))
    lane->engine = Engine::libfuzzer;
  return lane;
}

// Shards deal out the same lanes among themselves.
std::optional<Lane> Stage::next_counted() {
  while (issued_ < lanes()) {
    const std::size_t place = issued_ % targets_.size();
    Lane lane{.target = targets_[place], .number = issued_++ / targets_.size()};
    if ((place * rounds_ + lane.number) % shard_.count + 1 != shard_.index) continue;
    const std::uint64_t cases = *budget_.cases;
    const std::uint64_t fifth = (cases + 4) / 5;
    if (rounds_ == 2) {
      lane.cases = lane.number == 0 ? cases - fifth : fifth;
      lane.itinerary.first = lane.number * (cases - fifth);
    } else {
      lane.cases = cases / rounds_ + (lane.number < cases % rounds_ ? 1 : 0);
      lane.itinerary.first =
          lane.number * (cases / rounds_) + std::min(lane.number, cases % rounds_);
    }
    return lane;
  }
  return std::nullopt;
}

// Each shard takes the whole time, with lanes of its own.
std::optional<Lane> Stage::next_timed(const Overheads& overheads) {
  if (!start_) start_ = now();
  const std::uint64_t round = issued_ / targets_.size();
  const double left = *start_ + *budget_.seconds - overheads.at_end - now();
  // Every function gets one lane, however late it is.
  if (issued_ == lanes() || (left <= 0 && round > 0)) return std::nullopt;
  const double spare = left * jobs_ - overheads.committed;
  const double overrun =
      std::min(spare / 2, overheads.per_lane * static_cast<double>(lanes() - issued_));
  const std::size_t target = targets_[issued_++ % targets_.size()];
  const double slice = (spare - overrun) * weight(round, target) / weight_left_;
  weight_left_ -= weight(round, target);
  return Lane{.target = target,
              .number = (round / 5 * shard_.count + shard_.index - 1) * 5 + round % 5,
              .deadline = now() + std::min(slice, left),
              .itinerary = {.first = shard_.index - 1, .stride = shard_.count}};
}

double Stage::share_done() const {
  if (budget_.seconds) return start_ ? std::min(1.0, (now() - *start_) / *budget_.seconds) : 0;
  return static_cast<double>(issued_ - std::min<std::uint64_t>(issued_, jobs_)) /
         static_cast<double>(lanes());
}

Schedule::Schedule(const std::vector<Target>& targets, const Settings& settings, unsigned jobs)
    : engine_(settings.engine) {
  std::vector<std::pair<OwnBudget, std::vector<std::size_t>>> groups;
  for (std::size_t i = 0; i < targets.size(); ++i) {
    const OwnBudget budget =
        targets[i].budget.value_or(OwnBudget{settings.cases, settings.seconds, ""});
    auto group =
        std::ranges::find_if(groups, [&](const auto& known) { return known.first == budget; });
    if (group == groups.end()) group = groups.insert(group, {budget, {}});
    group->second.push_back(i);
    visits_.push_back(targets[i].seams && budget.seconds
                          ? share_with_children<SharedCount::element_type>()
                          : nullptr);
  }
  for (auto& [budget, members] : groups) {
    stages_.emplace_back(targets, std::move(members), budget, settings.shard.value_or(Shard{}),
                         jobs);
  }
}

std::optional<Lane> Schedule::next(const Overheads& overheads) {
  for (; current_ < stages_.size(); ++current_) {
    std::optional<Lane> lane = stages_[current_].next(overheads);
    if (!lane) continue;
    lane->engine = engine_.value_or(lane->engine);
    lane->itinerary.shared = visits_[lane->target];
    return lane;
  }
  return std::nullopt;
}

double Schedule::share_done() const {
  double sum = 0;
  for (const Stage& stage : stages_) sum += stage.share_done();
  return sum / static_cast<double>(stages_.size());
}

}  // namespace seamfuzz::fuzz
