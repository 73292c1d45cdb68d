// The rate of the sweep on `double` and orient, beside CGAL alone on the same cases.
#include <benchmark/benchmark.h>

#include <algorithm>

#include "bench/sweep/cgal.hpp"
#include "fuzz/builtin/builtin.hpp"
#include "fuzz/engines/engines.hpp"
#include "fuzz/generators/generator.hpp"
#include "fuzz/operations/operations.hpp"

namespace seamfuzz::bench {
namespace {

using namespace fuzz;

constexpr std::uint64_t seed = 1;
constexpr std::int64_t cases = 2'048'000;

// A kernel's functions come in the order of the signatures.
Target double_orient() {
  const Conditions conditions{{-1000, 1000}};
  const std::vector<Function> functions =
      load_builtin(*find_builtin("double"), Type::f64, conditions);
  return make_target(functions.front(), conditions);
}

// It draws the cases, asks the kernel in every order, asks CGAL, and tallies the failures.
void whole_sweep(benchmark::State& state) {
  const Target target = double_orient();
  while (state.KeepRunning()) {
    SharedBatch batch;
    LaneContext context(target, batch, Isolation::none, seed);
    sweep(context, {.cases = cases});
  }
  state.SetItemsProcessed(state.iterations() * cases);
}

// The triples that the sweep's verdicts rest on: one for a plain case, and each call of any other.
std::vector<Point2d> judged_triples(const Target& target) {
  Sampler sampler(target, seed);
  Stream stream(sampler);
  std::vector<Case> batch(sweep_batch_size);
  std::vector<std::string_view> families(batch.size());
  std::vector<Point2d> triples;
  Calls calls;
  for (std::size_t done = 0; done < cases; done += batch.size()) {
    for (const Case& input : std::span(batch).first(stream.fill(batch, families))) {
      calls.clear();
      target.operation->ask(target.function, input, calls);
      for (std::size_t i = 0; i < (input.points.size() == 3 ? 1 : calls.size()); ++i) {
        std::ranges::copy(calls.points_of(i).xy(), std::back_inserter(triples));
      }
    }
  }
  return triples;
}

void cgal_alone(benchmark::State& state) {
  static const std::vector<Point2d> triples = judged_triples(double_orient());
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
