#include "fuzz/campaign/schedule.hpp"

#include "fuzz/process/clock.hpp"

namespace seamfuzz::fuzz {
namespace {

// Lanes come in fives, one of them libFuzzer's. Long lanes let libFuzzer learn, and many let the
// work spread, so both grow as the square root of the budget.
std::uint64_t rounds_for_cases(std::uint64_t cases) {
  std::uint64_t groups = 1;
  while (groups * groups < cases / 50000) ++groups;
  return std::min(cases, cases < 5000 ? 2 : 5 * groups);
}

std::uint64_t rounds_for_time(double seconds, std::size_t targets, unsigned jobs) {
  const double each = seconds * jobs / static_cast<double>(targets);
  // Starting a lane can take a runner a tenth of a second, so short ones are wasteful.
  if (each < 5 && 2 * targets >= jobs) return 2;
  // A whole number of lanes for each job keeps them all busy to the end.
  return 5ULL * jobs * static_cast<std::uint64_t>(std::ceil(std::sqrt(each / jobs / 20)));
}

}  // namespace

Schedule::Schedule(std::size_t targets, const Settings& settings, unsigned jobs)
    : targets_(targets),
      settings_(settings),
      jobs_(jobs),
      start_(now()),
      rounds_(settings.cases ? rounds_for_cases(*settings.cases)
                             : rounds_for_time(settings.seconds.value(), targets, jobs)) {
  weight_left_ = (rounds_ == 2 ? weight(0) + weight(1) : static_cast<double>(rounds_)) *
                 static_cast<double>(targets);
}

// A small budget has one lane of each engine, and the sweep's stands for four.
double Schedule::weight(std::uint64_t number) const { return rounds_ == 2 && number == 0 ? 4 : 1; }

std::optional<Lane> Schedule::next(double committed) {
  if (issued_ / targets_ >= rounds_) return std::nullopt;
  Lane lane{.target = issued_ % targets_, .number = issued_ / targets_};
  ++issued_;
  if (settings_.cases) {
    const std::uint64_t cases = *settings_.cases;
    const std::uint64_t fifth = (cases + 4) / 5;
    if (rounds_ == 2) {
      lane.cases = lane.number == 0 ? cases - fifth : fifth;
    } else {
      lane.cases = cases / rounds_ + (lane.number < cases % rounds_ ? 1 : 0);
    }
    return lane;
  }
  const double left = start_ + *settings_.seconds - now();
  // Every function gets one lane, however late it is.
  if (left <= 0 && lane.number > 0) return std::nullopt;
  const double slice = (left * jobs_ - committed) * weight(lane.number) / weight_left_;
  weight_left_ -= weight(lane.number);
  lane.deadline = now() + std::min(slice, left);
  return lane;
}

double Schedule::share_done(std::uint64_t cases) const {
  if (!settings_.cases) return std::min(1.0, (now() - start_) / *settings_.seconds);
  return static_cast<double>(cases) / static_cast<double>(*settings_.cases) /
         static_cast<double>(targets_);
}

}  // namespace seamfuzz::fuzz
