// The memory through which a function is called. It is shared with forked processes, so the one
// that survives a crash can still see which call was being made.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>

#include "fuzz/functions/calls.hpp"
#include "fuzz/functions/function.hpp"

namespace seamfuzz::fuzz {

// Writes an abi::RingMark for each point of a call about a region.
void mark_rings(Points2d call, std::uint8_t* out);

class SharedBatch {
 public:
  static constexpr std::size_t default_capacity = std::size_t{1} << 16;

  // Room for `capacity` points in one batch.
  explicit SharedBatch(std::size_t capacity = default_capacity);

  // Writes the batch in the function's type. Throws std::length_error if it does not fit.
  void load(const Function& function, const Calls& calls);

  // Makes the loaded calls from the one at `resume_at` on, in this process. A user's function runs
  // in a floating-point environment of its own, and whatever it does to that, the oracle keeps the
  // default.
  void call(const Function& function);
  void resume_at(std::uint32_t index);

  // Reads the answers back.
  void collect(const Function& function, Calls& calls) const;
  void set_answer(std::uint32_t index, abi::Answer answer) { answers_[index] = answer; }

  // Changes with every call, and is empty between batches.
  std::optional<std::uint64_t> call_in_progress() const;
  static std::uint32_t index_of(std::uint64_t call) { return static_cast<std::uint32_t>(call); }
  bool is_first_batch() const { return header_->beat.load(std::memory_order_relaxed) <= 1; }
  bool is_of_traced_build() const { return header_->is_of_traced_build; }
  std::uint32_t current_index() const;
  std::size_t current_size() const;
  // The points of the call in progress. Empty if there is none.
  PointList current_points(const Function& function) const;

  // How many cases the lane that uses this batch has run, for the progress line.
  std::atomic<std::uint64_t>& cases() { return header_->cases; }

 private:
  struct Header {
    std::atomic<std::uint64_t> cases;
    std::atomic<std::uint32_t> beat;  // odd while a batch runs
    volatile std::uint32_t current;
    std::uint32_t first;
    std::uint32_t end;
    std::uint32_t messages;
    std::uint32_t emitted;  // how many of the numbers of parts are in use
    bool is_of_traced_build;
  };

  // Of an exception.
  struct Message {
    std::uint32_t call;
    std::array<char, 204> text;
  };
  static constexpr std::uint32_t max_messages = 1024;
  static void keep_message(void* batch, const char* text);

  // A part is stored as its call, its count of coordinates, and those. What does not fit is
  // dropped.
  std::size_t part_numbers() const { return 32 * capacity_; }
  static void keep_part(void* batch, const double* coordinates, std::uint32_t count);
  void collect_parts(Calls& calls) const;

  std::optional<std::fenv_t> environment_;  // of a user's function, in this process
  std::size_t capacity_;
  std::shared_ptr<Header> header_;  // the arrays follow it
  Message* messages_;
  abi::Answer* answers_;
  Point3d* points_;  // in the function's type, which is no wider
  Point3d* output_;
  double* parts_;
  std::uint32_t* offsets_;
  std::uint8_t* ring_marks_;
};

}  // namespace seamfuzz::fuzz
