#include "fuzz/campaign/campaign.hpp"

#include <poll.h>

#include <list>
#include <stdexcept>

#include "fuzz/campaign/join.hpp"
#include "fuzz/campaign/schedule.hpp"
#include "fuzz/process/clock.hpp"
#include "fuzz/process/watchdog.hpp"
#include "results/json.hpp"

namespace seamfuzz::fuzz {
namespace {

struct Worker {
  Worker(const Target& target, Lane job, std::uint64_t seed)
      : lane(std::move(job)),
        child([&](int socket) { work(target, lane, seed, exchange, socket); }),
        watchdog(child.pid()) {}

  Lane lane;
  double start = now();
  Exchange exchange;
  Child child;
  Watchdog watchdog;
  std::string message;
};

class Campaign {
 public:
  Campaign(const std::vector<Target>& targets, const Settings& settings, unsigned jobs)
      : targets_(targets), jobs_(jobs), schedule_(targets.size(), settings, jobs) {
    results_.settings = settings;
    for (const Target& target : targets) results_.runs.push_back(target.empty_run());
  }

  Results run(const ProgressListener& listener) {
    const double start = now();
    for (fill_jobs(); !workers_.empty(); fill_jobs()) {
      wait_for_news();
      for (auto worker = workers_.begin(); worker != workers_.end();) {
        worker = tend(*worker) ? std::next(worker) : workers_.erase(worker);
      }
      if (listener) listener(progress(now() - start));
    }
    return results_;
  }

 private:
  void fill_jobs() {
    while (workers_.size() < jobs_) {
      double committed = 0;
      for (const Worker& worker : workers_) {
        committed += std::max(0.0, worker.lane.deadline.value_or(0) - now());
      }
      std::optional<Lane> lane = schedule_.next(committed);
      if (!lane) return;
      start(std::move(*lane));
    }
  }

  void start(Lane lane) {
    const Target& target = targets_[lane.target];
    lane.known_to_hang = std::ranges::any_of(results_.findings, [&](const Finding& finding) {
      return finding.kind == Kind::hang && finding.function == target.function.name;
    });
    if (lane.known_to_hang) lane.isolation = Isolation::process;
    workers_.emplace_back(target, std::move(lane), results_.settings.seed);
  }

  void wait_for_news() const {
    std::vector<pollfd> sockets;
    for (const Worker& worker : workers_) sockets.push_back({worker.child.socket(), POLLIN, 0});
    poll(sockets.data(), sockets.size(), 50);
  }

  // False once the worker has ended.
  bool tend(Worker& worker) {
    if (is_readable(worker.child.socket(), 0)) {
      if (receive_some(worker.child.socket(), worker.message)) return true;
    } else if (worker.lane.isolation == Isolation::process ||
               !worker.watchdog.is_stuck(worker.exchange.call_in_progress(), hang_seconds)) {
      return true;
    }
    const int status = worker.child.stop();
    const std::string id = targets_[worker.lane.target].function.name.id();
    if (worker.message.starts_with(error_mark)) {
      throw std::runtime_error("the worker for " + id + " failed: " + worker.message.substr(1));
    }
    if (!worker.message.empty()) {
      join(results_, results_from_json(worker.message));
    } else if (worker.lane.isolation == Isolation::none) {
      start_isolated(worker);
    } else {
      throw std::runtime_error("the worker for " + id + " ended with " + describe_end(status) +
                               ", outside the kernel");
    }
    return false;
  }

  // The lane runs again with the kernel in a process of its own. There a crash costs one case, and
  // there is no doubt whose it is.
  void start_isolated(const Worker& lost) {
    Lane lane = lost.lane;
    lane.isolation = Isolation::process;
    lane.suspect = lost.exchange.current_points(targets_[lane.target].function.name.type);
    if (lane.deadline) *lane.deadline += now() - lost.start;
    start(std::move(lane));
  }

  Progress progress(double seconds) {
    std::uint64_t cases = 0;
    for (const Run& run : results_.runs) cases += run.cases;
    for (Worker& worker : workers_) {
      cases += worker.exchange.cases().load(std::memory_order_relaxed);
    }
    const std::string current =
        workers_.empty() ? "" : targets_[workers_.back().lane.target].function.name.id();
    return {schedule_.share_done(cases), seconds, cases, results_.findings.size(), current};
  }

  const std::vector<Target>& targets_;
  unsigned jobs_;
  Schedule schedule_;
  Results results_;
  std::list<Worker> workers_;
};

}  // namespace

Results run_campaign(const std::vector<Target>& targets, const Settings& settings, unsigned jobs,
                     const ProgressListener& listener) {
  return Campaign(targets, settings, jobs).run(listener);
}

}  // namespace seamfuzz::fuzz
