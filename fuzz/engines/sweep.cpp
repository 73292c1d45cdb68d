#include "fuzz/engines/sweep.hpp"

#include "fuzz/generators/stream.hpp"

namespace seamfuzz::fuzz {

void sweep(Workbench& bench, const Budget& budget) {
  std::vector<Case> cases(sweep_batch_size);
  std::vector<std::string_view> families(sweep_batch_size);
  Stream stream(bench.canvas);
  bench.judge.screen_depths([&](const Trial& trial) { return bench.tally.would_keep(trial); });
  while (!bench.is_done(budget)) {
    const std::uint64_t wanted = std::min(sweep_batch_size, budget.cases - bench.tally.cases());
    const std::size_t made = stream.fill(std::span(cases).first(wanted), families);
    bench.tally.count_skipped(wanted - made);
    std::size_t next = 0;
    bench.judge.run(std::span(cases).first(made),
                    [&](const Trial& trial) { bench.tally.count(trial, families[next++]); });
  }
  bench.judge.screen_depths(nullptr);
}

}  // namespace seamfuzz::fuzz
