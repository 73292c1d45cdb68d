#include "fuzz/process/exchange.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cerrno>
#include <new>
#include <stdexcept>
#include <system_error>

#include "fuzz/functions/native.hpp"
#include "fuzz/operations/operation.hpp"

namespace seamfuzz::fuzz {

// Each call has at least one point, so there are at most `capacity` calls, and output_offset is at
// most four times that. Pages that are never touched cost nothing.
Exchange::Exchange(std::size_t capacity)
    : capacity_(capacity),
      bytes_(sizeof(Header) + capacity * (sizeof(abi::Answer) + 5 * sizeof(P)) +
             (capacity + 1) * sizeof(std::uint32_t)) {
  void* memory = mmap(nullptr, bytes_, PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) {
    throw std::system_error(errno, std::generic_category(), "cannot map memory for calls");
  }
  header_ = new (memory) Header{};
  answers_ = reinterpret_cast<abi::Answer*>(header_ + 1);
  points_ = reinterpret_cast<P*>(answers_ + capacity);
  output_ = points_ + capacity;
  offsets_ = reinterpret_cast<std::uint32_t*>(output_ + 4 * capacity);
}

Exchange::~Exchange() { munmap(header_, bytes_); }

void Exchange::load(const Function& function, const Calls& calls) {
  if (calls.points.size() > capacity_) throw std::length_error("a batch of calls is too large");
  store_native(function.name.type, calls.points, points_);
  std::ranges::copy(calls.offsets, offsets_);
  header_->end = static_cast<std::uint32_t>(calls.size());
  resume_at(0);
}

void Exchange::resume_at(std::uint32_t index) {
  header_->first = index;
  header_->current = index;
  header_->beat.store((header_->beat.load(std::memory_order_relaxed) + 1) & ~1U,
                      std::memory_order_release);
}

void Exchange::call(const Function& function) {
  const abi::Batch batch{sizeof(abi::Batch), header_->first, header_->end,     offsets_, points_,
                         answers_,           output_,        &header_->current};
  const std::uint32_t beat = header_->beat.load(std::memory_order_relaxed);
  header_->beat.store(beat + 1, std::memory_order_release);
  if (!environment_) environment_ = function.environment;
  if (environment_) std::fesetenv(&*environment_);
  function.entry->call(function.entry->context, &batch);
  if (environment_) {
    std::fegetenv(&*environment_);
    std::fesetenv(FE_DFL_ENV);
  }
  header_->beat.store(beat + 2, std::memory_order_release);
}

void Exchange::collect(const Function& function, Calls& calls) const {
  calls.answers.assign(answers_, answers_ + calls.size());
  if (!function.operation->returns_points()) return;
  calls.outputs.resize(std::max(calls.outputs.size(), calls.size()));
  for (std::uint32_t i = 0; i < calls.size(); ++i) {
    const std::uint32_t first = abi::output_offset(calls.offsets.data(), i);
    const std::uint32_t room = abi::output_offset(calls.offsets.data(), i + 1) - first;
    const abi::Answer& answer = calls.answers[i];
    const std::uint32_t count =
        answer.status == abi::answered ? static_cast<std::uint32_t>(answer.code) : 0;
    load_native(function.name.type, output_, first, std::min(count, room), calls.outputs[i]);
  }
}

std::optional<std::uint64_t> Exchange::call_in_progress() const {
  const std::uint64_t beat = header_->beat.load(std::memory_order_acquire);
  if (beat % 2 == 0) return std::nullopt;
  return beat << 32 | header_->current;
}

std::uint32_t Exchange::current_index() const { return header_->current; }

std::vector<P> Exchange::current_points(Type type) const {
  // A kernel that crashed may have written anywhere, so nothing here is trusted.
  std::vector<P> points;
  const std::uint32_t i = header_->current;
  if (call_in_progress() && i < capacity_ && offsets_[i] < offsets_[i + 1] &&
      offsets_[i + 1] <= capacity_) {
    load_native(type, points_, offsets_[i], offsets_[i + 1] - offsets_[i], points);
  }
  return points;
}

}  // namespace seamfuzz::fuzz
