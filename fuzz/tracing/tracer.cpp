#include "fuzz/tracing/tracer.hpp"

#include "fuzz/process/shared_memory.hpp"

namespace seamfuzz::fuzz {

Tracer::Tracer(const Function& function, SharedBatch& batch, Isolation isolation)
    : caller_(*function.traced, batch, isolation), record_(share_with_children<TraceRecord>()) {
  // A stall accuses no one here, so it is not waited out. But unoptimised code is many times
  // slower.
  caller_.set_patient(false);
  caller_.stretch_patience(function.entry == nullptr ? 5 : 50);
}

std::optional<Trace> Tracer::trace(const Case& input, std::span<const int> call) {
  calls_.clear();
  calls_.add(input, {}, call);
  calls_.end_case();
  record_->size = 0;
  active_record = record_.get();
  caller_.run(calls_);
  active_record = nullptr;
  if (const std::int32_t outcome = calls_.answers[0].status;
      outcome != abi::answered && outcome != abi::threw)
    return std::nullopt;
  for (const auto& [site, left, right] : calls_.compared)
    record_->add({nullptr, static_cast<std::uint32_t>(site), left, right, left - right});
  return Trace(record_->items).first(std::min<std::size_t>(record_->size, record_->items.size()));
}

}  // namespace seamfuzz::fuzz
