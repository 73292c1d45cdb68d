#include "fuzz/campaign/campaign.hpp"

#include <poll.h>

#include <list>
#include <stdexcept>

#include "fuzz/campaign/lane.hpp"
#include "fuzz/campaign/messages.hpp"
#include "fuzz/diagnosis/diagnostician.hpp"
#include "fuzz/mutation/mutation.hpp"
#include "fuzz/process/clock.hpp"
#include "fuzz/process/runner_pool.hpp"
#include "fuzz/process/watchdog.hpp"
#include "results/json.hpp"

namespace seamfuzz::fuzz {
namespace {

// How long workers have to hand in their results after a stop signal.
constexpr double stop_seconds = 3;

struct Worker {
  Worker(const Target& target, Lane job, RunnerLoan lent, const Results& campaign)
      : lane(std::move(job)),
        runners(std::move(lent)),
        child([&](int socket) {
          borrowed_runners() = runners;
          work(target, lane, campaign, batch, socket);
        }),
        watchdog(child.pid()) {}

  Lane lane;
  RunnerLoan runners;
  double start = now();
  SharedBatch batch;
  Child child;
  Watchdog watchdog;
  std::string unread;
  std::string results;  // the last that it has sent
  bool is_done = false;
  std::vector<Case> learned;
};

class Campaign {
 public:
  Campaign(const std::vector<Target>& targets, const Settings& settings, unsigned jobs,
           const Observer& observer)
      : targets_(targets), jobs_(jobs), observer_(observer), schedule_(targets, settings, jobs) {
    results_.settings = settings;
    for (const Target& target : targets) results_.runs.push_back(target.empty_run());
    for (const Target& target : targets) join(results_, unrepeatable_results(target));
  }

  Results run() {
    const double start = now();
    save_if_due();
    fill_jobs();
    while (!workers_.empty()) {
      wait_for_news();
      for (auto worker = workers_.begin(); worker != workers_.end();) {
        worker = tend(*worker) ? std::next(worker) : workers_.erase(worker);
      }
      fill_jobs();
      if (observer_.on_progress) observer_.on_progress(progress(now() - start));
      if (!workers_.empty()) save_if_due();
    }
    results_.cut_short = stopped_at().has_value();
    return results_;
  }

 private:
  void fill_jobs() {
    while (workers_.size() < jobs_ && !stopped_at()) {
      Overheads overheads{0, overrun_ / std::max(1.0, timed_lanes_),
                          seconds_per_item_ * items_in(results_)};
      for (const Worker& worker : workers_) {
        overheads.committed += std::max(0.0, worker.lane.deadline.value_or(0) - now());
      }
      std::optional<Lane> lane = schedule_.next(overheads);
      if (!lane) return;
      start(std::move(*lane));
    }
  }

  // Roughly what saving costs, in findings.
  static double items_in(const Results& results) {
    return static_cast<double>(results.findings.size()) + 20;
  }

  void save_if_due() {
    const double start = now();
    if (!observer_.on_results || start < next_save_) return;
    Results so_far = results_;
    so_far.cut_short = true;
    for (const Worker& worker : workers_) {
      if (!worker.results.empty()) join(so_far, results_from_json(worker.results));
    }
    observer_.on_results(so_far);
    seconds_per_item_ = (now() - start) / items_in(so_far);
    next_save_ = now() + std::max(1.0, 20 * (now() - start));
  }

  void start(Lane lane) {
    const Target& target = targets_[lane.target];
    lane.known_to_hang = std::ranges::any_of(results_.findings, [&](const Finding& finding) {
      return finding.kind == Kind::hang && finding.is_reproduced &&
             finding.function == target.function.name;
    });
    if (lane.known_to_hang || target.diff) lane.isolation = Isolation::process;
    RunnerLoan runners;
    if (may_share_runners(lane)) {
      pool_.lend(target.function, runners);
      for (const Target& side : target.sides) pool_.lend(side.function, runners);
      if (target.function.traced) pool_.lend(*target.function.traced, runners);
    }
    workers_.emplace_back(target, std::move(lane), std::move(runners), results_);
  }

  // What a runner has been asked before may change its answers. So a lane that must be repeatable
  // starts its own, and so do all once such a change has been seen.
  bool may_share_runners(const Lane& lane) const {
    return lane.deadline && std::ranges::all_of(results_.findings, &Finding::is_reproduced);
  }

  void wait_for_news() const {
    std::vector<pollfd> sockets;
    for (const Worker& worker : workers_) sockets.push_back({worker.child.socket(), POLLIN, 0});
    poll(sockets.data(), sockets.size(), 50);
  }

  // False once the worker has ended.
  bool tend(Worker& worker) {
    const bool is_overdue = now() > stopped_at().value_or(INFINITY) + stop_seconds;
    const bool is_isolated = worker.lane.isolation == Isolation::process;
    bool is_open = true;
    if (is_readable(worker.child.socket(), 0)) {
      is_open = receive_some(worker.child.socket(), worker.unread);
      while (std::optional<Message> message = take_message(worker.unread))
        hear(worker, std::move(*message));
    }
    const std::optional<std::uint64_t> call = worker.batch.call_in_progress();
    const bool is_stuck =
        !is_isolated &&
        worker.watchdog.is_stuck(
            call, patience_with(targets_[worker.lane.target].function,
                                worker.batch.is_first_batch(), worker.batch.current_size()));
    // Only an isolated lane can make that call again, to tell set-up from a hang.
    const bool was_late = worker.watchdog.late_call() && worker.watchdog.late_call() != call;
    if (is_open && !worker.is_done && !is_overdue && !is_stuck && !was_late) return true;
    const int status = is_open ? worker.child.stop() : worker.child.stop_soon();
    if ((worker.is_done && !was_late) || stopped_at()) {
      collect(worker);
    } else if (!is_isolated) {
      std::optional<abi::Answer> loss;
      if (is_stuck) loss = {status::hung, 0, 0};
      if (!is_open && !worker.is_done) loss = {status::crashed, status, 0};
      if (worker.batch.is_of_traced_build()) loss.reset();
      start_isolated(worker, loss);
    } else {
      throw failure(worker, "ended with " + describe_end(status) + ", outside the kernel");
    }
    return false;
  }

  std::runtime_error failure(const Worker& worker, const std::string& what) const {
    return std::runtime_error("the worker for " + targets_[worker.lane.target].function.name.id() +
                              " " + what);
  }

  void hear(Worker& worker, Message message) const {
    if (message.sort == Message::error) throw failure(worker, "failed: " + message.body);
    if (message.sort == Message::learned) {
      const auto* bytes = reinterpret_cast<const std::uint8_t*>(message.body.data());
      if (Case input; decode({bytes, message.body.size()}, targets_[worker.lane.target], input))
        worker.learned.push_back(std::move(input));
      return;
    }
    worker.results = std::move(message.body);
    worker.is_done = message.sort == Message::done;
  }

  void collect(const Worker& worker) {
    if (!worker.results.empty()) join(results_, results_from_json(worker.results));
    if (worker.is_done) pool_.take_back(worker.runners);
    if (observer_.on_learned && worker.is_done && !worker.learned.empty()) {
      observer_.on_learned(targets_[worker.lane.target], worker.learned);
    }
    if (worker.lane.deadline) {
      overrun_ += now() - std::max(worker.start, std::min(now(), *worker.lane.deadline));
      ++timed_lanes_;
    }
  }

  // The lane runs again with the kernel in a process of its own. There a crash costs one case, and
  // there is no doubt whose it is.
  void start_isolated(const Worker& lost, std::optional<abi::Answer> loss) {
    Lane lane = lost.lane;
    lane.isolation = Isolation::process;
    lane.loss = loss;
    if (loss) lane.suspect = lost.batch.current_points(targets_[lane.target].function);
    if (lane.deadline) *lane.deadline += now() - lost.start;
    start(std::move(lane));
  }

  Progress progress(double seconds) {
    std::uint64_t cases = 0;
    for (const Run& run : results_.runs) cases += run.cases;
    for (Worker& worker : workers_) {
      cases += worker.batch.cases().load(std::memory_order_relaxed);
    }
    const std::string current =
        workers_.empty() ? "" : targets_[workers_.back().lane.target].function.name.id();
    return {schedule_.share_done(), seconds, cases, results_.findings.size(), current};
  }

  const std::vector<Target>& targets_;
  unsigned jobs_;
  const Observer& observer_;
  Schedule schedule_;
  Results results_;
  RunnerPool pool_;
  std::list<Worker> workers_;
  double next_save_ = 0;
  double seconds_per_item_ = 0;
  double overrun_ = 0;
  double timed_lanes_ = 0;
};

}  // namespace

Results run_campaign(const std::vector<Target>& targets, const Settings& settings, unsigned jobs,
                     const Observer& observer) {
  return Campaign(targets, settings, jobs, observer).run();
}

}  // namespace seamfuzz::fuzz
