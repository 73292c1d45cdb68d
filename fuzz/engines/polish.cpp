#include "fuzz/engines/polish.hpp"

#include "fuzz/engines/shrink.hpp"
#include "fuzz/engines/tour.hpp"
#include "fuzz/generators/mutator.hpp"

namespace seamfuzz::fuzz {
namespace {

// A walk among the cases that fail nearly as deeply as the deepest. Rounding makes the ground so
// rough that a climb which never stepped down would stop at once.
void deepen(Workbench& bench, const Tally::Entry& entry, const Budget& budget) {
  Random& random = bench.canvas.random();
  Case walker = entry.deepest.input;
  Case candidate;
  const Judge::Listener listen = [&](const Trial& trial) {
    const double least = entry.deepest.example.depth * random.uniform(0.85, 1);
    const auto is_deep = [&](const Failure& failure) {
      return failure.kind == entry.kind && trial.scene_of(failure) == entry.scene &&
             failure.depth >= least;
    };
    if (std::ranges::any_of(trial.verdict().failures, is_deep)) walker = candidate;
    bench.tally.offer(trial);
  };
  bench.judge.screen_depths([&](const Trial& trial) { return bench.tally.would_keep(trial); });
  for (std::uint64_t tries = 0; !budget.is_spent(tries); ++tries) {
    const double depth = entry.deepest.example.depth;
    // Most kinds that start at zero have no depth at all.
    if (depth == 0 && tries >= 500) break;
    candidate = random.one_in(4) ? entry.deepest.input : walker;
    if (depth > 0 && candidate.points.size() >= 3 && !random.one_in(3)) {
      shift_to_height(bench.canvas, candidate, depth);
    } else {
      mutate(bench.canvas, candidate);
    }
    if (bench.target.admits(candidate)) bench.judge.run(candidate, listen);
  }
  bench.judge.screen_depths(nullptr);
}

// Waiting out each candidate would take minutes. So the search takes any slow call for a hang, on a
// copy of the tally, and only its result is given the full wait.
void shrink_hang(Workbench& bench, std::size_t index, Budget budget) {
  Tally guesses = bench.tally;
  const Tally::Entry& entry = guesses.entries()[index];
  budget.cases = bench.judge.caller().has_lost_a_runner() ? 40 : 200;
  bench.judge.presume_hangs(true);
  shrink(bench, guesses, entry, budget);
  bench.judge.presume_hangs(false);
  if (entry.smallest.input == bench.tally.entries()[index].smallest.input) return;
  bench.judge.caller().set_patient(true);
  bench.judge.run(entry.smallest.input, [&](const Trial& trial) { bench.tally.offer(trial); });
  bench.judge.caller().set_patient(false);
}

// A call that failed within a scene is kept as a test of its own, and as that it may fail in
// further ways. A later run that replays it must find nothing that this one has not.
void judge_kept_cases(Workbench& bench) {
  std::vector<Case> judged;
  for (std::size_t before = SIZE_MAX; before != judged.size() && !stopped_at();) {
    before = judged.size();
    for (std::size_t i = 0; i < 2 * bench.tally.entries().size(); ++i) {
      const Tally::Entry& entry = bench.tally.entries()[i / 2];
      const Case& kept = (i % 2 == 0 ? entry.smallest : entry.deepest).input;
      if (class_of(entry.kind) == Class::crash || std::ranges::count(judged, kept) > 0 ||
          !bench.target.admits(kept))
        continue;
      bench.judge.run(judged.emplace_back(kept),
                      [&](const Trial& trial) { bench.tally.offer(trial); });
    }
  }
}

}  // namespace

void polish(Workbench& bench, std::optional<double> deadline) {
  if (stopped_at()) deadline = *stopped_at() + 0.5;
  const std::uint64_t tries = bench.polishing_tries();
  // Polishing can turn up new findings, which then get their turn.
  for (std::size_t i = 0; i < bench.tally.entries().size(); ++i) {
    const Tally::Entry& entry = bench.tally.entries()[i];
    const auto share = [&](std::size_t steps_after) {
      const auto steps =
          static_cast<double>(2 * (bench.tally.entries().size() - i - 1) + steps_after + 1);
      return Budget{tries,
                    deadline ? std::optional(now() + (*deadline - now()) / steps) : std::nullopt};
    };
    if (bench.target.seams) {
      if (class_of(entry.kind) != Class::crash) revisit(bench, entry, share(0));
      continue;
    }
    if (entry.kind == Kind::hang) {
      shrink_hang(bench, i, share(0));
      continue;
    }
    if (class_of(entry.kind) != Class::crash) deepen(bench, entry, share(1));
    Budget budget = share(0);
    budget.cases = std::min<std::uint64_t>(budget.cases, 4000);
    // Each try may cost a new runner.
    if (entry.kind == Kind::crash && bench.judge.caller().has_lost_a_runner()) budget.cases = 40;
    shrink(bench, bench.tally, entry, budget);
  }
  judge_kept_cases(bench);
}

}  // namespace seamfuzz::fuzz
