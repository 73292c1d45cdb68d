#include "fuzz/engines/tour.hpp"

#include "fuzz/level/scenes.hpp"
#include "fuzz/level/seams.hpp"

namespace seamfuzz::fuzz {

void tour(Workbench& bench, const Budget& budget, Itinerary itinerary, std::uint64_t seed) {
  constexpr std::uint64_t batch_size = 32;
  const Seams& seams = *bench.target.seams;
  Random& random = bench.canvas.random();
  std::vector<Case> cases(batch_size);
  std::vector<std::string_view> families(batch_size);
  while (!bench.is_done(budget)) {
    const std::uint64_t wanted = std::min(batch_size, budget.cases - bench.tally.cases());
    std::size_t made = 0;
    std::uint64_t first_visits = 0;
    for (std::uint64_t i = 0; i < wanted; ++i) {
      const std::uint64_t visit = itinerary.next();
      const bool deepens = !bench.tally.entries().empty() && random.one_in(3);
      const Steering steering{
          .depth = deepens ? random.pick(bench.tally.entries()).deepest.example.depth : 0};
      if (const std::optional<std::string_view> family =
              draw_at_seam(bench.canvas, seams.visited(visit, seed), cases[made], steering)) {
        families[made++] = *family;
        first_visits += visit < seams.size() ? 1 : 0;
      }
    }
    bench.tally.count_skipped(wanted - made);
    std::size_t next = 0;
    bench.judge.run(std::span(cases).first(made),
                    [&](const Trial& trial) { bench.tally.count(trial, families[next++]); });
    bench.tally.count_seams(first_visits);
  }
}

void revisit(Workbench& bench, const Tally::Entry& entry, const Budget& budget) {
  Random& random = bench.canvas.random();
  const int most_digits = facts(bench.target.function.name.type).precision * 3 / 10;
  Case input;
  for (std::uint64_t tries = 0; !budget.is_spent(tries) && !bench.judge.caller().is_worn_out();
       ++tries) {
    const bool shortens = tries % 4 == 0;
    const std::optional<std::size_t> seam = (shortens ? entry.smallest : entry.deepest).input.seam;
    Steering steering;
    if (shortens) steering.digits = random.between(2, most_digits);
    if (tries % 2 == 1) steering.depth = entry.deepest.example.depth;
    if (seam && draw_at_seam(bench.canvas, *seam, input, steering)) {
      bench.judge.run(input, [&](const Trial& trial) { bench.tally.offer(trial); });
    }
  }
}

}  // namespace seamfuzz::fuzz
