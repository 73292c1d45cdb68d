// The rate of the sweep on `double` and orient, beside CGAL alone on the same cases.
#include <benchmark/benchmark.h>

#include <algorithm>

#include "bench/sweep/cgal.hpp"
#include "fuzz/builtin/builtin.hpp"
#include "fuzz/engines/sweep.hpp"
#include "fuzz/generators/stream.hpp"
#include "fuzz/operations/operation.hpp"

namespace seamfuzz::bench {
namespace {

using namespace fuzz;

constexpr std::uint64_t seed = 1;
constexpr std::int64_t cases = 2'048'000;

Target double_orient() {
  const Conditions conditions{{-1000, 1000}};
  const std::vector<Function> functions =
      load_builtin(*find_builtin("double"), Type::f64, conditions);
  return {*std::ranges::find(functions, "orient", [](const Function& f) { return f.name.op; }),
          conditions};
}

// It draws the cases, asks the kernel in every order, asks CGAL, and tallies the failures.
void whole_sweep(benchmark::State& state) {
  const Target target = double_orient();
  while (state.KeepRunning()) {
    Exchange exchange;
    Workbench bench(target, exchange, Isolation::none, seed);
    sweep(bench, {.cases = cases});
  }
  state.SetItemsProcessed(state.iterations() * cases);
}

// The triples that the sweep's verdicts rest on: one for a plain case, and each call of any other.
std::vector<P> judged_triples(const Target& target) {
  Canvas canvas(target, seed);
  Stream stream(canvas);
  std::vector<Case> batch(sweep_batch_size);
  std::vector<std::string_view> families(batch.size());
  std::vector<P> triples;
  Calls calls;
  for (std::size_t done = 0; done < cases; done += batch.size()) {
    for (const Case& input : std::span(batch).first(stream.fill(batch, families))) {
      calls.clear();
      target.function.operation->ask(target.function, input, calls);
      triples.insert(triples.end(), calls.points.begin(),
                     input.points.size() == 3 ? calls.points.begin() + 3 : calls.points.end());
    }
  }
  return triples;
}

void cgal_alone(benchmark::State& state) {
  static const std::vector<P> triples = judged_triples(double_orient());
  while (state.KeepRunning()) benchmark::DoNotOptimize(sum_of_turns(triples));
  state.SetItemsProcessed(state.iterations() * cases);
}

void repeated(benchmark::internal::Benchmark* run) {
  run->Unit(benchmark::kMillisecond)->Iterations(1)->Repetitions(15)->DisplayAggregatesOnly();
  run->ComputeStatistics(
      "max", [](const std::vector<double>& values) { return std::ranges::max(values); });
}

BENCHMARK(whole_sweep)->Apply(repeated);
BENCHMARK(cgal_alone)->Apply(repeated);

}  // namespace
}  // namespace seamfuzz::bench

BENCHMARK_MAIN();
