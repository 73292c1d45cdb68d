#include "fuzz/process/caller.hpp"

#include <algorithm>
#include <utility>

#include "fuzz/process/clock.hpp"
#include "fuzz/process/runner_pool.hpp"

namespace seamfuzz::fuzz {
namespace {

// Of the limit for a hang.
constexpr double abandon_share = 0.004;
// Scripts are slower, and a runner takes far longer to start again than a fork does. A collider
// gets as long.
constexpr double runner_abandon_share = 0.1;
constexpr int runner_wear = 100;

}  // namespace

void Caller::run(Calls& calls) {
  if (function_->signature->builds_collider()) largest_call_ = calls.largest();
  if (function_->entry == nullptr) return run_remote(calls);
  batch_->load(*function_, calls);
  if (isolation_ == Isolation::none) {
    batch_->call(*function_);
  } else {
    run_isolated(calls);
  }
  batch_->collect(*function_, calls);
}

abi::Answer Caller::stalled() {
  return {std::exchange(patient_, false) ? status::hung : status::abandoned, 0, 0};
}

Patience Caller::patience(Attempt attempt) const {
  Patience result = patience_with(*function_, is_cold_, largest_call_);
  result.limit *= stretch_;
  const bool takes_long = function_->entry == nullptr || function_->signature->builds_collider();
  if (!patient_) result.limit *= takes_long ? runner_abandon_share : abandon_share;
  if (!patient_ || attempt == Attempt::repeat) result.grace = 0;
  return result;
}

std::optional<Runner::Loss> Caller::ask_runner(Calls& calls, std::size_t first, std::size_t end,
                                               Attempt attempt) {
  start();
  std::optional<Runner::Loss> loss = runner_->ask(*function_, calls, first, end, patience(attempt));
  is_cold_ = loss.has_value();
  if (loss) runner_.reset();
  return loss;
}

void Caller::file_loss(Calls& calls, const Runner::Loss& loss) {
  wear_ += runner_wear;
  calls.answers[loss.call] = loss.stalled ? stalled() : abi::Answer{status::crashed, 0, 0};
  if (!loss.stalled) calls.messages[loss.call] = loss.what;
}

bool Caller::ask_runner_singly(Calls& calls) {
  bool is_found = false;
  calls.messages.clear();
  for (std::size_t i = 0; i < calls.size();) {
    if (is_worn_out() && is_found) {
      calls.answers[i++] = {status::abandoned, 0, 0};
      continue;
    }
    std::optional<Runner::Loss> loss = ask_runner(calls, i, i + 1, Attempt::first);
    if (!loss && runner_->was_late()) loss = ask_runner(calls, i, i + 1, Attempt::repeat);
    const std::size_t case_end = *std::ranges::upper_bound(calls.case_ends, i++);
    if (!loss) continue;
    is_found = true;
    file_loss(calls, *loss);
    while (i < case_end) calls.answers[i++] = {status::not_made, 0, 0};
  }
  return is_found;
}

void Caller::run_remote(Calls& calls) {
  calls.answers.resize(calls.size());
  if (function_->signature->may_return_points()) calls.outputs.resize(calls.size());
  if (function_->signature->builds_collider()) calls.parts.resize(calls.size());
  if (asks_singly_ || calls.size() == 1) return static_cast<void>(ask_runner_singly(calls));
  const std::optional<Runner::Loss> loss = ask_runner(calls, 0, calls.size(), Attempt::first);
  if (!loss && !runner_->was_late()) return;

  // A runner may hold its answers back until a batch is done, and a stray line shifts those after
  // it. So the call at fault is found by asking again, one at a time.
  const double began = now();
  if (ask_runner_singly(calls)) return;
  const bool is_slow = now() - began > patience(Attempt::repeat).limit / 2;
  const bool has_died = loss && !loss->stalled;
  asks_singly_ = is_slow && !has_died;
  // It did end or stall, even if no one call makes it do so.
  if (has_died || (loss && patient_ && !is_slow)) file_loss(calls, *loss);
}

void Caller::start() {
  // Another caller may have lost the runner that they share.
  if (child_ || (runner_ && runner_->is_idle())) return;
  if (function_->entry == nullptr) {
    const auto lent = borrowed_runners().find(function_->command);
    const bool is_lent = borrows_ && lent != borrowed_runners().end() && lent->second->is_idle();
    runner_ = is_lent ? lent->second : std::make_shared<Runner>(function_->command);
    is_cold_ = true;
    return runner_->await_greeting();
  }
  child_ = std::make_unique<Child>([this](int socket) {
    for (std::string request; receive_some(socket, request); request.clear()) {
      batch_->call(*function_);
      send_all(socket, "!");
    }
  });
}

void Caller::run_isolated(const Calls& calls) {
  const auto end = static_cast<std::uint32_t>(calls.size());
  Attempt attempt = Attempt::first;
  for (std::uint32_t first = 0; first < end;) {
    batch_->resume_at(first);
    start();
    send_all(child_->socket(), "?");
    Watchdog watchdog(child_->pid());
    const std::optional<abi::Answer> loss = await_child(watchdog, attempt);
    is_cold_ = loss.has_value();
    attempt = loss ? Attempt::first : Attempt::repeat;
    if (!loss) {
      if (!watchdog.late_call()) return;
      first = std::clamp(SharedBatch::index_of(*watchdog.late_call()), first, end - 1);
      continue;
    }

    child_.reset();
    wear_ += loss->status == status::crashed ? 1 : 20;
    const std::uint32_t fatal = std::clamp(batch_->current_index(), first, end - 1);
    first = *std::ranges::upper_bound(calls.case_ends, fatal);
    batch_->set_answer(fatal, *loss);
    for (std::uint32_t i = fatal + 1; i < first; ++i) {
      batch_->set_answer(i, {status::not_made, 0, 0});
    }
  }
}

std::optional<abi::Answer> Caller::await_child(Watchdog& watchdog, Attempt attempt) {
  while (!is_readable(child_->socket(), patient_ ? 50 : 1)) {
    if (watchdog.is_stuck(batch_->call_in_progress(), patience(attempt))) {
      child_->stop();
      return stalled();
    }
  }
  std::string reply;
  if (receive_some(child_->socket(), reply)) return std::nullopt;
  return abi::Answer{status::crashed, child_->stop(), 0};
}

}  // namespace seamfuzz::fuzz
