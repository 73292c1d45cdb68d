#include "fuzz/campaign/lane.hpp"

#include "fuzz/engines/libfuzzer.hpp"
#include "fuzz/engines/polish.hpp"
#include "fuzz/engines/sweep.hpp"
#include "fuzz/illustration/illustrate.hpp"
#include "results/json.hpp"

namespace seamfuzz::fuzz {
namespace {

// The rest of a timed lane is for deepening and shrinking.
constexpr double search_share = 0.75;

void run_lane(const Target& target, const Lane& lane, std::uint64_t seed, Exchange& exchange,
              int socket) {
  const double start = now();
  Workbench bench(target, exchange, lane.isolation,
                  lane_seed(seed, target.function.name.id(), lane.number));
  bench.judge.caller().set_patient(!lane.known_to_hang);
  const Judge::Listener offer = [&](const Trial& trial) { bench.tally.offer(trial); };
  if (const Case suspect{lane.suspect}; target.admits(suspect)) bench.judge.run(suspect, offer);
  if (lane.number == 0) bench.judge.run(target.seeds, offer);

  const std::function<void()> finish = [&] {
    // A lane that crashes or hangs too often ends early.
    if (lane.cases) bench.tally.count_skipped(*lane.cases - bench.tally.cases());
    polish(bench, lane.deadline);
    Results results = bench.tally.results();
    Run& run = results.runs.front();
    run.libfuzzer_cases = lane.engine() == Engine::libfuzzer ? run.cases : 0;
    std::vector<Finding*> shown;
    for (Finding& finding : results.findings) shown.push_back(&finding);
    illustrate(target, shown, Detail::full);
    run.seconds = now() - start;
    if (lane.isolation == Isolation::process && !lane.known_to_hang) run.notes["workers-lost"] = 1;
    send_all(socket, results_to_json(results));
  };

  Budget budget;
  if (lane.cases) budget.cases = *lane.cases;
  if (lane.deadline) budget.deadline = start + search_share * (*lane.deadline - start);
  if (lane.engine() == Engine::libfuzzer) run_libfuzzer(bench, budget, finish);
  sweep(bench, budget);
  finish();
}

}  // namespace

void work(const Target& target, const Lane& lane, std::uint64_t seed, Exchange& exchange,
          int socket) {
  try {
    run_lane(target, lane, seed, exchange, socket);
  } catch (const std::exception& error) {
    send_all(socket, error_mark + std::string(error.what()));
  }
}

}  // namespace seamfuzz::fuzz
