// Checks that the contenders agree, then times them. Takes Google Benchmark's flags.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

#include "bench/orient/table.hpp"

namespace seamfuzz::bench {
namespace {

std::vector<Turn> answers(const Contender& contender, const Input& input) {
  std::vector<Turn> turns(input.triples.size());
  contender.run(input.triples, turns);
  return turns;
}

bool all_agree(const Input& input) {
  const std::vector<Turn> expected = answers(contenders[0], input);
  return std::ranges::all_of(contenders, [&](const Contender& contender) {
    if (answers(contender, input) == expected) return true;
    std::cerr << benchmark_name(input, contender) << " disagrees with " << contenders[0].name
              << '\n';
    return false;
  });
}

void measure(benchmark::State& state, const Contender* contender, const Input* input) {
  std::vector<Turn> turns(input->triples.size());
  while (state.KeepRunning()) {
    contender->run(input->triples, turns);
    benchmark::DoNotOptimize(turns.data());
    benchmark::ClobberMemory();
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(turns));
}

int run(std::vector<char*> arguments) {
  // Many short repetitions in random order, so that a busy spell falls on all contenders alike.
  // The user's flags come later, and win.
  std::string defaults[] = {"--benchmark_repetitions=200", "--benchmark_min_time=0.001",
                            "--benchmark_enable_random_interleaving=true"};
  for (std::string& flag : defaults) arguments.insert(arguments.begin() + 1, flag.data());
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;

  const std::vector<Input> inputs = make_inputs();
  if (!std::ranges::all_of(inputs, all_agree)) return 1;
  for (const Input& input : inputs) {
    for (const Contender& contender : contenders) {
      benchmark::RegisterBenchmark(benchmark_name(input, contender).c_str(), measure, &contender,
                                   &input);
    }
  }
  Table table(inputs);
  benchmark::RunSpecifiedBenchmarks(&table);
  benchmark::Shutdown();
  return 0;
}

}  // namespace
}  // namespace seamfuzz::bench

int main(int argc, char** argv) { return seamfuzz::bench::run({argv, argv + argc}); }
