#include "fuzz/process/caller.hpp"

#include <algorithm>
#include <utility>

#include "fuzz/process/watchdog.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr double abandon_seconds = 0.004;

}  // namespace

void Caller::run(Calls& calls) {
  exchange_->load(*function_, calls);
  if (isolation_ == Isolation::none) {
    exchange_->call(*function_);
  } else {
    run_isolated(calls);
  }
  exchange_->collect(*function_, calls);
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
    for (std::uint32_t i = fatal + 1; i < first; ++i)
      exchange_->set_answer(i, {status::not_made, 0, 0});
  }
}

std::optional<abi::Answer> Caller::await_child() {
  Watchdog watchdog(child_->pid(), *exchange_);
  while (!is_readable(child_->socket(), patient_ ? 50 : 1)) {
    if (watchdog.is_stuck(stretch_ * (patient_ ? hang_seconds : abandon_seconds))) {
      child_->stop();
      return abi::Answer{std::exchange(patient_, false) ? status::hung : status::abandoned, 0, 0};
    }
  }
  std::string reply;
  if (receive_some(child_->socket(), reply)) return std::nullopt;
  return abi::Answer{status::crashed, child_->stop(), 0};
}

}  // namespace seamfuzz::fuzz
