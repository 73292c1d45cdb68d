#include "fuzz/campaign/lane.hpp"

#include "fuzz/campaign/join.hpp"
#include "fuzz/campaign/messages.hpp"
#include "fuzz/engines/libfuzzer.hpp"
#include "fuzz/engines/polish.hpp"
#include "fuzz/engines/sweep.hpp"
#include "fuzz/engines/tour.hpp"
#include "fuzz/illustration/illustrate.hpp"
#include "results/json.hpp"

namespace seamfuzz::fuzz {
namespace {

// The most of a timed lane that is kept for deepening and shrinking.
constexpr double polishing_share = 0.25;
// A full illustration takes a few milliseconds, which a shorter lane cannot spare.
constexpr double unhurried_seconds = 0.008;

class LaneWork {
 public:
  LaneWork(const Target& target, const Lane& lane, const Results& so_far, Exchange& exchange,
           int socket)
      : lane_(lane),
        so_far_(so_far),
        socket_(socket),
        bench_(target, exchange, lane.isolation,
               lane_seed(so_far.settings.seed, target.function.name.id(), lane.number)) {}

  void run() {
    const Target& target = bench_.target;
    bench_.judge.caller().set_patient(!lane_.known_to_hang);
    bench_.on_pulse = [&] { send(socket_, Message::so_far, results_to_json(results())); };

    // In a level the lane may come to that call again, and then knows its place.
    if (!target.seams) try_suspect();
    if (lane_.number == 0)
      bench_.judge.run(target.seeds, [&](const Trial& trial) { replayed_.offer(trial); });

    Budget budget;
    if (lane_.cases) budget.cases = *lane_.cases;
    budget.deadline = lane_.deadline;
    budget.reserve = polishing_share * (lane_.deadline.value_or(start_) - start_);
    if (lane_.engine == Engine::libfuzzer) {
      run_libfuzzer(bench_, budget, [&](std::span<const std::string> learned) {
        for (const std::string& bytes : learned) send(socket_, Message::learned, bytes);
        finish();
      });
    }
    if (target.seams) {
      tour(bench_, budget, lane_.itinerary, so_far_.settings.seed);
    } else {
      sweep(bench_, budget);
    }
    finish();
  }

 private:
  void try_suspect() {
    if (const Case suspect{lane_.suspect}; bench_.target.admits(suspect)) {
      bench_.judge.run(suspect, [&](const Trial& trial) { bench_.tally.offer(trial); });
    }
  }

  Results results() const {
    Results results;
    join(results, bench_.tally.results());
    Results stored = replayed_.results();
    for (Finding& finding : stored.findings) {
      if (std::ranges::count(results.findings, finding.id(), &Finding::id) > 0) finding.count = 0;
    }
    join(results, stored);
    Run& run = results.runs.front();
    run.libfuzzer_cases = lane_.engine == Engine::libfuzzer ? run.cases : 0;
    run.seconds = now() - start_;
    if (lane_.isolation == Isolation::process && !lane_.known_to_hang)
      run.notes["workers-lost"] = 1;
    return results;
  }

  void finish() {
    // A lane that crashes or hangs too often ends early.
    if (lane_.cases && !stopped_at())
      bench_.tally.count_skipped(*lane_.cases - bench_.tally.cases());
    const auto is_crash = [](const Tally::Entry& entry) {
      return class_of(entry.kind) == Class::crash;
    };
    if (bench_.target.seams && std::ranges::none_of(bench_.tally.entries(), is_crash))
      try_suspect();
    polish(bench_, lane_.deadline);
    Results found = results();
    // No picture is made of a case that would lose to one that the campaign already has.
    std::vector<Finding*> shown;
    for (Finding& finding : found.findings) {
      const auto known = std::ranges::find(so_far_.findings, finding.id(), &Finding::id);
      if (known == so_far_.findings.end() || would_be_shown(finding, *known))
        shown.push_back(&finding);
    }
    const bool is_hurried = lane_.deadline && *lane_.deadline - start_ < unhurried_seconds;
    illustrate(bench_.target, shown, is_hurried ? Detail::hurried : Detail::full);
    found.runs.front().seconds = now() - start_;
    send(socket_, Message::done, results_to_json(found));
  }

  const Lane& lane_;
  const Results& so_far_;
  int socket_;
  double start_ = now();
  Workbench bench_;
  // Stored cases are kept apart from the search. If it climbed on from a baseline's deepest ones,
  // code that has not changed would come out worse.
  Tally replayed_{bench_.target};
};

}  // namespace

void work(const Target& target, const Lane& lane, const Results& so_far, Exchange& exchange,
          int socket) {
  try {
    LaneWork(target, lane, so_far, exchange, socket).run();
  } catch (const std::exception& error) {
    send(socket, Message::error, error.what());
  }
}

}  // namespace seamfuzz::fuzz
