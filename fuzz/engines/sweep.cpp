#include "fuzz/engines/sweep.hpp"

#include <bit>

#include "fuzz/generators/generator.hpp"

namespace seamfuzz::fuzz {

void sweep(Workbench& bench, const Budget& budget) {
  constexpr std::uint64_t batch_size = 64;
  std::vector<Case> cases(batch_size);
  std::vector<std::string_view> families(batch_size);
  bench.judge.screen_depths([&](const Trial& trial) { return bench.tally.would_keep(trial); });
  while (!bench.is_done(budget)) {
    const std::uint64_t wanted = std::min(batch_size, budget.cases - bench.tally.cases());
    std::size_t made = 0;
    // A short sweep needs variety more than speed.
    const std::uint64_t in_a_row =
        std::bit_floor(std::clamp<std::uint64_t>(bench.tally.cases() / 4096, 1, 32));
    Recipe recipe{};
    for (std::uint64_t i = 0; i < wanted; ++i) {
      if ((i & (in_a_row - 1)) == 0) recipe = choose_recipe(bench.canvas);
      if (const std::optional<std::string_view> family =
              generate(bench.canvas, cases[made], recipe)) {
        families[made++] = *family;
      }
    }
    bench.tally.count_skipped(wanted - made);
    std::size_t next = 0;
    bench.judge.run(std::span(cases).first(made),
                    [&](const Trial& trial) { bench.tally.count(trial, families[next++]); });
  }
  bench.judge.screen_depths(nullptr);
}

}  // namespace seamfuzz::fuzz
