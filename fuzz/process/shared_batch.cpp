#include "fuzz/process/shared_batch.hpp"

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <stdexcept>
#include <utility>

#include "fuzz/functions/native.hpp"
#include "fuzz/process/shared_memory.hpp"
#include "oracle/region.hpp"

namespace seamfuzz::fuzz {

void mark_rings(Points2d call, std::uint8_t* out) {
  std::fill_n(out, call.size(), abi::within_ring);
  for (const RegionRing<double>& ring : oracle::rings_of(call))
    out[ring.data() - call.data()] = ring.is_hole ? abi::starts_hole : abi::starts_outline;
}

// Each call has at least one point, so there are at most `capacity` calls, and output_offset is at
// most four times that. Pages that are never touched cost nothing.
SharedBatch::SharedBatch(std::size_t capacity)
    : capacity_(capacity),
      header_(share_with_children<Header>(
          max_messages * sizeof(Message) + capacity * (sizeof(abi::Answer) + 5 * sizeof(Point3d)) +
          part_numbers() * sizeof(double) + (capacity + 1) * sizeof(std::uint32_t) + capacity)) {
  messages_ = reinterpret_cast<Message*>(header_.get() + 1);
  answers_ = reinterpret_cast<abi::Answer*>(messages_ + max_messages);
  points_ = reinterpret_cast<Point3d*>(answers_ + capacity);
  output_ = points_ + capacity;
  parts_ = reinterpret_cast<double*>(output_ + 4 * capacity);
  offsets_ = reinterpret_cast<std::uint32_t*>(parts_ + part_numbers());
  ring_marks_ = reinterpret_cast<std::uint8_t*>(offsets_ + capacity + 1);
}

void SharedBatch::load(const Function& function, const Calls& calls) {
  if (calls.indices.size() > capacity_) throw std::length_error("a batch of calls is too large");
  store_native(function.name.type, {calls.coordinates.data(), calls.coordinates.size()}, points_);
  std::ranges::copy(calls.offsets, offsets_);
  for (std::size_t i = 0; function.signature->has_region() && i < calls.size(); ++i)
    mark_rings(calls.points_of(i).xy(), ring_marks_ + calls.offsets[i]);
  header_->end = static_cast<std::uint32_t>(calls.size());
  header_->messages = header_->emitted = 0;
  header_->is_of_traced_build = function.is_traced_build;
  resume_at(0);
}

void SharedBatch::resume_at(std::uint32_t index) {
  header_->first = index;
  header_->current = index;
  header_->beat.store((header_->beat.load(std::memory_order_relaxed) + 1) & ~1U,
                      std::memory_order_release);
}

void SharedBatch::keep_message(void* batch, const char* text) {
  const SharedBatch& self = *static_cast<SharedBatch*>(batch);
  if (text == nullptr || *text == '\0' || self.header_->messages >= max_messages) return;
  Message& message = self.messages_[self.header_->messages++] = {self.header_->current, {}};
  std::strncpy(message.text.data(), text, message.text.size() - 1);
}

void SharedBatch::keep_part(void* batch, const double* coordinates, std::uint32_t count) {
  const SharedBatch& self = *static_cast<SharedBatch*>(batch);
  if (std::size_t{self.header_->emitted} + 2 + count > self.part_numbers()) return;
  double* next = self.parts_ + self.header_->emitted;
  *next++ = self.header_->current;
  *next++ = count;
  std::copy_n(coordinates, count, next);
  self.header_->emitted += 2 + count;
}

// A call that was late is made again, and then its parts come twice.
void SharedBatch::collect_parts(Calls& calls) const {
  calls.parts.resize(std::max(calls.parts.size(), calls.size()));
  for (std::size_t i = 0; i < calls.size(); ++i) {
    calls.parts[i].clear(calls.dimension);
    calls.parts[i].are_surfaces = calls.answers[i].value != 0;
  }
  std::span<const double> left(parts_, std::min<std::size_t>(header_->emitted, part_numbers()));
  // A kernel that crashed may have written anywhere.
  while (left.size() >= 2 && left[0] >= 0 && left[0] < static_cast<double>(calls.size()) &&
         left[1] >= 0 && left[1] + 2 <= static_cast<double>(left.size())) {
    const auto call = static_cast<std::size_t>(left[0]);
    const auto count = static_cast<std::size_t>(left[1]);
    Parts& parts = calls.parts[call];
    if (std::cmp_equal(parts.size(), calls.answers[call].code)) parts.clear(calls.dimension);
    parts.add(left.subspan(2, count - count % calls.dimension));
    left = left.subspan(2 + count);
  }
}

void SharedBatch::call(const Function& function) {
  const abi::Batch batch{
      sizeof(abi::Batch), header_->first, header_->end, offsets_,  points_,    answers_, output_,
      &header_->current,  keep_message,   this,         keep_part, ring_marks_};
  const std::uint32_t beat = header_->beat.load(std::memory_order_relaxed);
  header_->beat.store(beat + 1, std::memory_order_release);
  if (!environment_ && function.environment) {
    environment_ = function.environment;
    std::error_code ignored;
    if (!function.folder.empty()) std::filesystem::current_path(function.folder, ignored);
  }
  if (environment_) std::fesetenv(&*environment_);
  function.entry->call(function.entry->context, &batch);
  if (environment_) {
    std::fegetenv(&*environment_);
    std::fesetenv(FE_DFL_ENV);
  }
  header_->beat.store(beat + 2, std::memory_order_release);
}

void SharedBatch::collect(const Function& function, Calls& calls) const {
  calls.answers.assign(answers_, answers_ + calls.size());
  for (const Message& message : std::span(messages_, std::min(header_->messages, max_messages))) {
    const std::array text = message.text;
    calls.messages[message.call] =
        "exception: " + std::string(text.begin(), std::ranges::find(text, '\0'));
  }
  if (function.signature->builds_collider()) collect_parts(calls);
  if (!function.signature->may_return_points()) return;
  calls.outputs.resize(std::max(calls.outputs.size(), calls.size()));
  for (std::uint32_t i = 0; i < calls.size(); ++i) {
    const std::uint32_t first = abi::output_offset(calls.offsets.data(), i);
    const std::uint32_t room = abi::output_offset(calls.offsets.data(), i + 1) - first;
    const abi::Answer& answer = calls.answers[i];
    auto count = answer.status == abi::answered ? static_cast<std::uint32_t>(answer.code) : 0;
    if (function.signature->returns == Returns::fraction)
      count = count == abi::hit_at_point ? 1 : 0;
    load_native(function.name.type, calls.dimension, output_, first, std::min(count, room),
                calls.outputs[i]);
  }
}

std::optional<std::uint64_t> SharedBatch::call_in_progress() const {
  const std::uint64_t beat = header_->beat.load(std::memory_order_acquire);
  if (beat % 2 == 0) return std::nullopt;
  return beat << 32 | header_->current;
}

std::uint32_t SharedBatch::current_index() const { return header_->current; }

std::size_t SharedBatch::current_size() const {
  const std::uint32_t i = header_->current;
  return i < capacity_ ? offsets_[i + 1] - offsets_[i] : 0;
}

PointList SharedBatch::current_points(const Function& function) const {
  // A kernel that crashed may have written anywhere, so nothing here is trusted.
  PointList points;
  const std::uint32_t i = header_->current;
  if (call_in_progress() && i < capacity_ && offsets_[i] < offsets_[i + 1] &&
      offsets_[i + 1] <= capacity_) {
    load_native(function.name.type, function.signature->dimension, points_, offsets_[i],
                offsets_[i + 1] - offsets_[i], points);
  }
  return points;
}

}  // namespace seamfuzz::fuzz
