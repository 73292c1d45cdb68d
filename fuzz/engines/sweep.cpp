#include "fuzz/engines/sweep.hpp"

#include "fuzz/generators/generator.hpp"

namespace seamfuzz::fuzz {

void sweep(Workbench& bench, const Budget& budget) {
  constexpr std::uint64_t batch_size = 64;
  std::vector<Case> cases(batch_size);
  std::vector<std::string_view> families(batch_size);
  while (!bench.is_done(budget)) {
    const std::uint64_t wanted = std::min(batch_size, budget.cases - bench.tally.cases());
    std::size_t made = 0;
    for (std::uint64_t i = 0; i < wanted; ++i) {
      if (const std::optional<std::string_view> family = generate(bench.canvas, cases[made])) {
        families[made++] = *family;
      }
    }
    bench.tally.count_skipped(wanted - made);
    std::size_t next = 0;
    bench.judge.run(std::span(cases).first(made),
                    [&](const Trial& trial) { bench.tally.count(trial, families[next++]); });
  }
}

}  // namespace seamfuzz::fuzz
