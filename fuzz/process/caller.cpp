#include "fuzz/process/caller.hpp"

#include <algorithm>
#include <utility>

#include "fuzz/operations/operation.hpp"
#include "fuzz/process/watchdog.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr double abandon_seconds = 0.004;
// Scripts are slower, and a runner takes far longer to start again than a fork does.
constexpr double runner_abandon_seconds = 0.1;
constexpr int runner_wear = 100;

}  // namespace

void Caller::run(Calls& calls) {
  if (function_->entry == nullptr) return run_remote(calls);
  exchange_->load(*function_, calls);
  if (isolation_ == Isolation::none) {
    exchange_->call(*function_);
  } else {
    run_isolated(calls);
  }
  exchange_->collect(*function_, calls);
}

abi::Answer Caller::stalled() {
  return {std::exchange(patient_, false) ? status::hung : status::abandoned, 0, 0};
}

std::optional<Runner::Loss> Caller::ask_runner(Calls& calls, std::size_t first, std::size_t end) {
  if (!runner_) runner_ = std::make_unique<Runner>(function_->command);
  std::optional<Runner::Loss> loss = runner_->ask(
      *function_, calls, first, end, stretch_ * (patient_ ? hang_seconds : runner_abandon_seconds));
  if (loss) runner_.reset();
  return loss;
}

void Caller::run_remote(Calls& calls) {
  calls.answers.resize(calls.size());
  if (function_->operation->returns_points()) calls.outputs.resize(calls.size());
  const std::optional<Runner::Loss> in_batch = ask_runner(calls, 0, calls.size());
  if (!in_batch) return;

  const auto file = [&](const Runner::Loss& loss) {
    wear_ += runner_wear;
    calls.answers[loss.call] = loss.stalled ? stalled() : abi::Answer{status::crashed, 0, 0};
    if (!loss.stalled) calls.messages[loss.call] = loss.what;
  };
  // A runner may hold its answers back until a batch is done, and a stray line shifts those after
  // it. So the call at fault is found by asking again, one at a time.
  bool is_found = calls.size() == 1;
  if (is_found) return file(*in_batch);
  calls.messages.clear();
  for (std::size_t i = 0; i < calls.size();) {
    const std::size_t case_end = *std::ranges::upper_bound(calls.case_ends, i);
    if (is_worn_out() && is_found) {
      calls.answers[i++] = {status::abandoned, 0, 0};
    } else if (const std::optional<Runner::Loss> loss = ask_runner(calls, i, i + 1)) {
      is_found = true;
      file(*loss);
      while (++i < case_end) calls.answers[i] = {status::not_made, 0, 0};
    } else {
      ++i;
    }
  }
  // It did end, even if no one call makes it do so. A batch that was merely slow is no failure.
  if (!is_found && !in_batch->stalled) file(*in_batch);
}

void Caller::run_isolated(const Calls& calls) {
  const auto end = static_cast<std::uint32_t>(calls.size());
  for (std::uint32_t first = 0; first < end;) {
    exchange_->resume_at(first);
    if (!child_) {
      child_ = std::make_unique<Child>([this](int socket) {
        for (std::string request; receive_some(socket, request); request.clear()) {
          exchange_->call(*function_);
          send_all(socket, "!");
        }
      });
    }
    send_all(child_->socket(), "?");
    const std::optional<abi::Answer> loss = await_child();
    if (!loss) return;

    child_.reset();
    wear_ += loss->status == status::crashed ? 1 : 20;
    const std::uint32_t fatal = std::clamp(exchange_->current_index(), first, end - 1);
    first = *std::ranges::upper_bound(calls.case_ends, fatal);
    exchange_->set_answer(fatal, *loss);
    for (std::uint32_t i = fatal + 1; i < first; ++i) {
      exchange_->set_answer(i, {status::not_made, 0, 0});
    }
  }
}

std::optional<abi::Answer> Caller::await_child() {
  Watchdog watchdog(child_->pid());
  while (!is_readable(child_->socket(), patient_ ? 50 : 1)) {
    if (watchdog.is_stuck(exchange_->call_in_progress(),
                          stretch_ * (patient_ ? hang_seconds : abandon_seconds))) {
      child_->stop();
      return stalled();
    }
  }
  std::string reply;
  if (receive_some(child_->socket(), reply)) return std::nullopt;
  return abi::Answer{status::crashed, child_->stop(), 0};
}

}  // namespace seamfuzz::fuzz
