#include "fuzz/campaign/lane.hpp"

#include "fuzz/campaign/campaign.hpp"
#include "fuzz/campaign/messages.hpp"
#include "fuzz/diagnosis/diagnostician.hpp"
#include "fuzz/engines/engines.hpp"
#include "fuzz/illustration/illustrate.hpp"
#include "fuzz/process/runner_pool.hpp"
#include "results/json.hpp"

namespace seamfuzz::fuzz {
namespace {

// The most of a timed lane that is kept for deepening and shrinking.
constexpr double reserved_share = 0.25;
// What is kept of it for diagnosis.
constexpr double diagnosis_share = 0.08;
// Where a call may take seconds, a finding needs most of the lane, and its diagnosis most of that.
constexpr double slow_reserved_share = 0.75;
constexpr double slow_diagnosis_share = 0.7;

// A full illustration takes a few milliseconds, which a shorter lane cannot spare.
constexpr double unhurried_seconds = 0.008;

class LaneWork {
 public:
  LaneWork(const Target& target, const Lane& lane, const Results& so_far, SharedBatch& batch,
           int socket)
      : lane_(lane),
        so_far_(so_far),
        socket_(socket),
        context_(target, batch, lane.isolation,
                 lane_seed(so_far.settings.seed, target.function.name.id(), lane.number)) {}

  void run() {
    const Target& target = context_.target;
    context_.judge.caller().set_patient(!lane_.known_to_hang);
    context_.on_pulse = [&] { send(socket_, Message::so_far, results_to_json(results())); };

    if (const Case suspect{lane_.suspect}; target.admits(suspect))
      context_.judge.note_loss(suspect, *lane_.loss);
    // In a level the lane may come to that call again, and then knows its place.
    if (!target.seams) try_suspect();
    if (lane_.number == 0)
      context_.judge.run(target.seeds,
                         [&](const Evaluation& evaluation) { replayed_.offer(evaluation); });

    Budget budget;
    if (lane_.cases) budget.cases = *lane_.cases;
    budget.deadline = deadline_at(1 - diagnosis_share);
    budget.reserve = (target.function.signature->is_slow() ? slow_reserved_share : reserved_share) *
                     (lane_.deadline.value_or(start_) - start_);
    if (lane_.engine == Engine::libfuzzer) {
      run_libfuzzer(context_, budget, [&](std::span<const std::string> learned) {
        for (const std::string& bytes : learned) send(socket_, Message::learned, bytes);
        finish();
      });
    }
    if (target.seams) {
      tour(context_, budget, lane_.itinerary, so_far_.settings.seed);
    } else {
      sweep(context_, budget);
    }
    finish();
  }

 private:
  std::optional<double> deadline_at(double share) const {
    if (!lane_.deadline) return std::nullopt;
    return start_ + share * (*lane_.deadline - start_);
  }

  // So slow that even the least of the work after the search would overrun the lane's time.
  bool is_slow() const { return lane_.deadline && context_.seconds_per_case() > 0.005; }

  void try_suspect() {
    if (const Case suspect{lane_.suspect}; context_.target.admits(suspect)) context_.offer(suspect);
  }

  static void join_uncounted(Results& results, const Tally& tally) {
    Results stored = tally.results();
    for (Finding& finding : stored.findings) {
      if (std::ranges::count(results.findings, finding.id(), &Finding::id) > 0) finding.count = 0;
    }
    join(results, stored);
  }

  bool borrows_a_runner() const {
    return borrowed_runners().contains(context_.target.function.command);
  }

  bool has_new_finding(const Results& found) const {
    return lane_.number == 0 || std::ranges::any_of(found.findings, [&](const Finding& finding) {
             return std::ranges::count(so_far_.findings, finding.id(), &Finding::id) == 0;
           });
  }

  // With the fixed cases, which are a twenty-fifth of the budget, this comes to a tenth.
  void diagnose(Results& found) {
    const Target& target = context_.target;
    Judge& judge = context_.judge;
    const std::uint64_t least = target.function.signature->is_slow()
                                    ? std::clamp<std::uint64_t>(judge.cases_judged(), 60, 500)
                                    : 500;
    const std::uint64_t experiments =
        lane_.cases ? std::max<std::uint64_t>(judge.cases_judged() * 6 / 100, least) : UINT64_MAX;
    judge.caller().set_patient(false);
    std::optional<FixedOutcome> fixed;
    const std::optional<double> deadline = deadline_at(1 - diagnosis_share / 2);
    if (lane_.fixed_cases > 0 &&
        !(is_slow() && now() + fixed_batch * context_.seconds_per_case() > deadline)) {
      fixed = run_fixed_cases(target, judge, lane_.fixed_cases, deadline);
      found.runs.front().fixed_cases = fixed->cases;
    }
    // A baseline without diagnoses holds only what the search finds, so nothing may be added to
    // that.
    if (target.is_gated_by_depth) fixed.reset();
    Tally shown(target);
    found.observations = diagnostician_.examine(
        judge, std::array<const Tally*, 2>{&context_.tally, &replayed_}, fixed ? &*fixed : nullptr,
        {experiments, lane_.deadline, !borrows_a_runner() || has_new_finding(found)}, shown);
    if (fixed) join_uncounted(found, fixed->failures);
    if (!target.is_gated_by_depth) join_uncounted(found, shown);
    for (Diagnosis& observed : found.observations) {
      std::erase_if(observed.findings, [&](const std::string& id) {
        return std::ranges::count(found.findings, id, &Finding::id) == 0;
      });
    }
  }

  Results results() const {
    Results results;
    join(results, context_.tally.results());
    join_uncounted(results, replayed_);
    Run& run = results.runs.front();
    run.libfuzzer_cases = lane_.engine == Engine::libfuzzer ? run.cases : 0;
    run.seconds = now() - start_;
    if (lane_.loss) run.notes["workers-lost"] = 1;
    return results;
  }

  // No picture is made of a case that would lose to one that the campaign already has.
  void illustrate_new_cases(Results& found) const {
    const auto is_new = [](const auto& item, const auto& all) {
      const auto known =
          std::ranges::find(all, item.id(), [](const auto& other) { return other.id(); });
      return known == all.end() || would_be_shown(item, *known);
    };
    std::vector<Finding*> shown;
    for (Finding& finding : found.findings) {
      if (is_new(finding, so_far_.findings)) shown.push_back(&finding);
    }
    std::map<Diagnosis*, Finding> examined;
    for (Diagnosis& observed : found.observations) {
      if (is_new(observed, so_far_.observations) &&
          context_.target.admits(case_of(observed.shown, observed.scene)))
        shown.push_back(&(examined[&observed] = observed.as_finding()));
    }
    const bool is_hurried = lane_.deadline && (*lane_.deadline - start_ < unhurried_seconds ||
                                               context_.seconds_per_case() > 0.001);
    illustrate(context_.target, shown, is_hurried ? Detail::hurried : Detail::full);
    for (auto& [observed, finding] : examined)
      observed->illustration = std::move(finding.illustration);
  }

  void finish() {
    // A lane that crashes or hangs too often ends early.
    if (lane_.cases && !stopped_at())
      context_.tally.count_skipped(*lane_.cases - context_.tally.cases());
    const auto is_crash = [](const Tally::Entry& entry) {
      return class_of(entry.kind) == Class::crash;
    };
    if (context_.target.seams && std::ranges::none_of(context_.tally.entries(), is_crash))
      try_suspect();
    std::optional<double> deadline = deadline_at(1 - diagnosis_share);
    if (deadline && context_.target.function.signature->is_slow())
      *deadline -= slow_diagnosis_share * std::max(0.0, *deadline - now());
    deepen_and_shrink(context_, deadline);
    Results found = results();
    if (!context_.target.diff) diagnose(found);
    if (!is_slow()) illustrate_new_cases(found);
    if (lane_.number == 0 && !context_.target.diff && !is_slow() && !stopped_at() &&
        context_.judge.caller().wear() == 0)
      found.runs.front().call_seconds = seconds_per_call(context_);
    diagnostician_.examine_losses(found);
    found.runs.front().seconds = now() - start_;
    send(socket_, Message::done, results_to_json(found));
  }

  const Lane& lane_;
  const Results& so_far_;
  int socket_;
  double start_ = now();
  LaneContext context_;
  // Stored cases are kept apart from the search. If it climbed on from a baseline's deepest ones,
  // code that has not changed would come out worse.
  Tally replayed_{context_.target};
  Diagnostician diagnostician_{context_.target,
                               lane_seed(so_far_.settings.seed, "diagnosis", lane_.number)};
};

}  // namespace

void work(const Target& target, const Lane& lane, const Results& so_far, SharedBatch& batch,
          int socket) {
  try {
    LaneWork(target, lane, so_far, batch, socket).run();
  } catch (const std::exception& error) {
    send(socket, Message::error, error.what());
  }
}

}  // namespace seamfuzz::fuzz
