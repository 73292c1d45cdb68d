
#include "fuzz/engines/engines.hpp"
#include "fuzz/generators/mutator.hpp"

namespace seamfuzz::fuzz {
namespace {

// A walk among the cases that fail nearly as deeply as the deepest. Rounding makes the ground so
// rough that a climb which never stepped down would stop at once. Slivers go deepest, so ordinary
// cases need a walk of their own.
void deepen(LaneContext& context, const Tally::Entry& entry, Shapes shapes, const Budget& budget) {
  const Tally::Kept& deepest = entry.deepest_among(shapes);
  Random& random = context.sampler.random();
  Case walker = deepest.input;
  Case candidate;
  const Judge::Listener listen = [&](const Evaluation& evaluation) {
    const double least = deepest.example.depth * random.uniform(0.85, 1);
    const auto is_deep = [&](const Failure& failure) {
      return failure.kind == entry.kind && evaluation.scene_of(failure) == entry.scene &&
             failure.depth >= least && (shapes == Shapes::any || is_ordinary(evaluation, failure));
    };
    if (std::ranges::any_of(evaluation.verdict().failures, is_deep)) walker = candidate;
    context.tally.offer(evaluation);
  };
  context.judge.screen_depths(
      [&](const Evaluation& evaluation) { return context.tally.would_keep(evaluation); });
  for (std::uint64_t tries = 0; !budget.is_spent(tries); tries += context.weight_of(walker)) {
    const double depth = deepest.example.depth;
    // Most kinds that start at zero have no depth at all.
    if (depth == 0 && tries >= 500) break;
    candidate = random.one_in(4) ? deepest.input : walker;
    if (depth > 0 && candidate.points.size() >= 3 && !random.one_in(3)) {
      shift_to_height(context.sampler, candidate, depth);
    } else {
      mutate(context.sampler, candidate);
    }
    if (context.target.admits(candidate)) context.judge.run(candidate, listen);
  }
  context.judge.screen_depths(nullptr);
}

// Waiting out each candidate would take minutes. So the search takes any slow call for a hang, on a
// copy of the tally, and only its result is given the full wait.
void shrink_hang(LaneContext& context, std::size_t index, Budget budget) {
  Tally guesses = context.tally;
  const Tally::Entry& entry = guesses.entries()[index];
  budget.cases = context.judge.caller().has_lost_a_runner() ? 40 : 200;
  context.judge.presume_hangs(true);
  shrink(context, guesses, entry, budget);
  context.judge.presume_hangs(false);
  if (entry.smallest.input == context.tally.entries()[index].smallest.input) return;
  context.judge.caller().set_patient(true);
  context.offer(entry.smallest.input);
  context.judge.caller().set_patient(false);
}

// A call that failed within a scene is kept as a test of its own, and as that it may fail in
// further ways. A later run that replays it must find nothing that this one has not.
void judge_kept_cases(LaneContext& context) {
  std::vector<Case> judged;
  for (std::size_t before = SIZE_MAX; before != judged.size() && !stopped_at();) {
    before = judged.size();
    for (std::size_t i = 0; i < 3 * context.tally.entries().size(); ++i) {
      const Tally::Entry& entry = context.tally.entries()[i / 3];
      const bool has_ordinary = entry.deepest_ordinary && !context.target.is_gated_by_depth;
      const Shapes shapes = i % 3 == 2 && has_ordinary ? Shapes::ordinary : Shapes::any;
      const Case& kept = (i % 3 == 0 ? entry.smallest : entry.deepest_among(shapes)).input;
      if (class_of(entry.kind) == Class::crash || std::ranges::count(judged, kept) > 0 ||
          !context.target.admits(kept))
        continue;
      context.offer(judged.emplace_back(kept));
    }
  }
}

}  // namespace

void deepen_and_shrink(LaneContext& context, std::optional<double> deadline) {
  if (stopped_at()) deadline = *stopped_at() + 0.5;
  // In a diff a lost process is a difference like any other, and each try may cost one.
  const bool loses_sides = context.target.diff && context.judge.caller().wear() > 0;
  const std::uint64_t tries = loses_sides ? 40 : context.tries_per_finding();
  // This can turn up new findings, which then get their turn.
  for (std::size_t i = 0; i < context.tally.entries().size(); ++i) {
    const Tally::Entry& entry = context.tally.entries()[i];
    const auto share = [&](std::size_t steps_after) {
      const auto steps =
          static_cast<double>(2 * (context.tally.entries().size() - i - 1) + steps_after + 1);
      return Budget{tries,
                    deadline ? std::optional(now() + (*deadline - now()) / steps) : std::nullopt};
    };
    if (class_of(entry.kind) != Class::crash && !context.target.is_gated_by_depth &&
        entry.ordinary_depth() > 0 && entry.ordinary_depth() < entry.deepest.example.depth) {
      if (context.target.seams) {
        revisit(context, entry, Shapes::ordinary, share(1));
      } else {
        deepen(context, entry, Shapes::ordinary, share(2));
      }
    }
    if (context.target.seams) {
      if (class_of(entry.kind) != Class::crash) revisit(context, entry, Shapes::any, share(0));
      if (context.target.function.signature->returns == Returns::faces && entry.kind != Kind::hang)
        shrink(context, context.tally, entry, share(0));
      continue;
    }
    if (entry.kind == Kind::hang) {
      shrink_hang(context, i, share(0));
      continue;
    }
    if (class_of(entry.kind) != Class::crash && entry.kind != Kind::different_bits)
      deepen(context, entry, Shapes::any, share(1));
    Budget budget = share(0);
    budget.cases = std::min<std::uint64_t>(budget.cases, 4000);
    // Each try may cost a new runner.
    if (entry.kind == Kind::crash && context.judge.caller().has_lost_a_runner()) budget.cases = 40;
    shrink(context, context.tally, entry, budget);
  }
  if (!context.target.function.signature->is_slow()) judge_kept_cases(context);
}

}  // namespace seamfuzz::fuzz
