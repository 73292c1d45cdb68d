// Checks that the contenders agree, then times them. Takes Google Benchmark's flags.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

#include "bench/orient/table.hpp"

namespace seamfuzz::bench {
namespace {

bool offers(const Contender& contender, const Input& input) {
  return contender.run(input.predicate, nullptr, {});
}

std::vector<Sign> answers(const Contender& contender, const Input& input) {
  std::vector<Sign> signs(input.tests);
  contender.run(input.predicate, input.coordinates.data(), signs);
  return signs;
}

bool all_agree(const Input& input) {
  const std::vector<Sign> expected = answers(contenders[0], input);
  return std::ranges::all_of(contenders, [&](const Contender& contender) {
    if (!offers(contender, input) || answers(contender, input) == expected) return true;
    std::cerr << benchmark_name(input, contender) << " disagrees with " << contenders[0].name
              << '\n';
    return false;
  });
}

void measure(benchmark::State& state, const Contender* contender, const Input* input) {
  std::vector<Sign> signs(input->tests);
  while (state.KeepRunning()) {
    contender->run(input->predicate, input->coordinates.data(), signs);
    benchmark::DoNotOptimize(signs.data());
    benchmark::ClobberMemory();
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(signs));
}

int run(std::vector<char*> arguments) {
  // Many short repetitions in random order, so that a busy spell falls on all contenders alike.
  // The user's flags come later, and win.
  std::string defaults[] = {"--benchmark_repetitions=60", "--benchmark_min_time=0.001",
                            "--benchmark_enable_random_interleaving=true"};
  for (std::string& flag : defaults) arguments.insert(arguments.begin() + 1, flag.data());
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;

  const std::vector<Input> inputs = make_inputs();
  if (!std::ranges::all_of(inputs, all_agree)) return 1;
  for (const Input& input : inputs) {
    for (const Contender& contender : contenders) {
      if (!offers(contender, input)) continue;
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
