#include "fuzz/engines/engines.hpp"

#include "fuzz/engines/boundaries.hpp"
#include "fuzz/generators/in_line.hpp"
#include "fuzz/seams/scenes.hpp"
#include "fuzz/seams/seams.hpp"

namespace seamfuzz::fuzz {

void tour(LaneContext& context, const Budget& budget, Itinerary itinerary, std::uint64_t seed) {
  constexpr std::uint64_t batch_size = 32;
  const Seams& seams = *context.target.seams;
  Random& random = context.sampler.random();
  std::vector<Case> cases(batch_size);
  std::vector<std::string_view> families(batch_size);
  BoundarySearch boundaries(context, budget);
  while (!context.is_done(budget)) {
    const std::uint64_t wanted = context.batch_size(budget, batch_size);
    std::size_t made = 0;
    std::uint64_t first_visits = 0;
    for (std::uint64_t i = 0; i < wanted; ++i) {
      const std::uint64_t visit = itinerary.next();
      const bool deepens = !context.tally.entries().empty() && random.one_in(3);
      const Steering steering{
          .depth = deepens ? random.pick(context.tally.entries()).deepest.example.depth : 0,
          .thins = visit >= seams.size() && visit / seams.size() % 16 != 0};
      if (const std::optional<std::string_view> family =
              draw_at_seam(context.sampler, seams.visited(visit, seed), cases[made], steering)) {
        const bool is_in_line =
            visit >= seams.size() && sometimes_put_in_line(context.sampler, cases[made]);
        families[made++] = is_in_line ? in_line_family : *family;
        first_visits += visit < seams.size() ? 1 : 0;
      }
    }
    context.tally.count_skipped(wanted - made);
    context.count(std::span(cases).first(made), families);
    context.tally.count_seams(first_visits);
    if (first_visits == 0) boundaries.take_turn();
  }
}

void revisit(LaneContext& context, const Tally::Entry& entry, Shapes shapes, const Budget& budget) {
  const Tally::Kept& deepest = entry.deepest_among(shapes);
  Random& random = context.sampler.random();
  const int most_digits = facts(context.target.function.name.type).precision * 3 / 10;
  Case input;
  for (std::uint64_t tries = 0; !budget.is_spent(tries) && !context.judge.caller().is_worn_out();
       tries += context.weight_of(deepest.input)) {
    const bool shortens = tries % 4 == 0;
    const std::optional<std::size_t> seam = (shortens ? entry.smallest : deepest).input.seam;
    Steering steering{.thins = shortens};
    if (shortens) steering.digits = random.between(2, most_digits);
    if (tries % 2 == 1) steering.depth = deepest.example.depth;
    if (seam && draw_at_seam(context.sampler, *seam, input, steering)) context.offer(input);
  }
}

}  // namespace seamfuzz::fuzz
