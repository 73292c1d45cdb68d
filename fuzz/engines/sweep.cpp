#include "fuzz/engines/engines.hpp"

#include "fuzz/engines/boundaries.hpp"
#include "fuzz/generators/generator.hpp"

namespace seamfuzz::fuzz {

void sweep(LaneContext& context, const Budget& budget) {
  std::vector<Case> cases(sweep_batch_size);
  std::vector<std::string_view> families(sweep_batch_size);
  Stream stream(context.sampler);
  BoundarySearch boundaries(context, budget);
  context.judge.screen_depths(
      [&](const Evaluation& evaluation) { return context.tally.would_keep(evaluation); });
  while (!context.is_done(budget)) {
    const std::uint64_t wanted = context.batch_size(budget, sweep_batch_size);
    const std::size_t made = stream.fill(std::span(cases).first(wanted), families);
    context.tally.count_skipped(wanted - made);
    context.count(std::span(cases).first(made), families);
    boundaries.take_turn();
  }
  context.judge.screen_depths(nullptr);
}

}  // namespace seamfuzz::fuzz
