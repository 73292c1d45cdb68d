// What one lane works with, whichever engine drives it.
#pragma once

#include <limits>

#include "fuzz/generators/sampler.hpp"
#include "fuzz/judging/judge.hpp"
#include "fuzz/judging/tally.hpp"
#include "fuzz/process/clock.hpp"

namespace seamfuzz::fuzz {

// Work ends at whichever limit comes first.
struct Budget {
  std::uint64_t cases = std::numeric_limits<std::uint64_t>::max();
  std::optional<double> deadline{};  // on the clock of now()
  double reserve =
      0;  // the most seconds before it that an engine leaves for deepening and shrinking

  bool is_spent(std::uint64_t done) const {
    // After a stop signal there is still a moment to shrink what was found.
    const std::optional<double> stop = stopped_at();
    return done >= cases || (deadline && now() >= *deadline) || (stop && now() >= *stop + 0.5);
  }
};

struct LaneContext {
  LaneContext(const Target& subject, SharedBatch& shared, Isolation apart, std::uint64_t seed)
      : target(subject),
        batch(shared),
        isolation(apart),
        sampler(subject, seed),
        judge(subject, shared, apart),
        tally(subject) {}

  // Judges the case, and keeps what is smaller or deeper than before, without counting it.
  void offer(const Case& input) {
    judge.run(input, [&](const Evaluation& evaluation) { tally.offer(evaluation); });
  }

  // Judges and counts the cases, each under its family.
  void count(std::span<const Case> cases, std::span<const std::string_view> families) {
    judge.run(cases, [&, next = families.begin()](const Evaluation& evaluation) mutable {
      tally.count(evaluation, *next++);
    });
  }

  // Zero until an engine has counted two.
  double seconds_per_case() const { return seconds_per_case_; }

  // How many cases to judge next. A timed lane takes no more than it can judge in 50 ms.
  std::uint64_t batch_size(const Budget& budget, std::uint64_t most) const {
    return std::min(budget.deadline ? cases_within(0.05, most) : most,
                    budget.cases - tally.cases());
  }

  // Whether an engine should stop. However late it starts, it gets to try a few cases.
  bool is_done(const Budget& budget) {
    batch.cases().store(tally.cases(), std::memory_order_relaxed);
    if (tally.cases() >= budget.cases || judge.caller().is_worn_out() || stopped_at()) return true;
    // Reading the clock takes as long as a tenth of a case.
    if (tally.cases() < next_look_) return false;
    const double time = now();
    // The first cases also pay for the function's set-up.
    if (first_cases_ == 0) {
      start_ = time;
      first_cases_ = next_look_ = tally.cases();
    }
    if (tally.cases() == first_cases_)
      return tally.cases() > 0 && target.function.signature->is_slow() && budget.is_spent(0);
    seconds_per_case_ = (time - start_) / static_cast<double>(tally.cases() - first_cases_);
    next_look_ = tally.cases() + cases_within(0.001, 8);
    if (tally.cases() < cases_within(0.05, 64)) return false;
    if (on_pulse && time >= next_pulse_) {
      on_pulse();
      next_pulse_ = now() + 1;
    }
    // A try takes about as long as three cases of a sweep, and each finding gets two rounds of
    // them.
    const auto tries = static_cast<double>(2 * tries_per_finding() * tally.entries().size());
    const double needed = 3 * tries * seconds_per_case_;
    const bool is_late =
        budget.deadline && time + std::min(needed, budget.reserve) >= *budget.deadline;
    if (is_late) next_look_ = 0;  // whoever asks next hears the same
    return is_late;
  }

  // How often to try to deepen each finding, and to shrink it.
  std::uint64_t tries_per_finding() const {
    const std::uint64_t cases = tally.cases();
    if (target.function.signature->is_slow()) return std::clamp<std::uint64_t>(cases / 2, 8, 400);
    return std::max(std::clamp<std::uint64_t>(cases / 16, 200, 2000),
                    std::min<std::uint64_t>(cases / 256, 200000));
  }

  // How many tries one on this case counts for.
  std::uint64_t weight_of(const Case& input) const {
    const Signature& signature = *target.function.signature;
    return signature.builds_collider() && !signature.is_slow() ? 1 + input.points.size() / 64 : 1;
  }

  const Target& target;
  SharedBatch& batch;
  Isolation isolation;
  Sampler sampler;
  Judge judge;
  Tally tally;
  std::function<void()> on_pulse;  // called about once a second while an engine runs

 private:
  std::uint64_t cases_within(double seconds, std::uint64_t most) const {
    if (seconds_per_case_ == 0) return 1;
    return static_cast<std::uint64_t>(
        std::clamp(seconds / seconds_per_case_, 1.0, static_cast<double>(most)));
  }

  double start_ = 0;
  std::uint64_t first_cases_ = 0;
  double seconds_per_case_ = 0;
  std::uint64_t next_look_ = 1;
  double next_pulse_ = now() + 0.5;
};

}  // namespace seamfuzz::fuzz
