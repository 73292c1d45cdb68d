// Sees inside a function, through its traced build: the same code, made to report both sides of
// each comparison. Its answers are never judged.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "fuzz/process/caller.hpp"

namespace seamfuzz::fuzz {

// One comparison that a call has made.
struct Compared {
  const char* address;  // null in a script
  std::uint32_t site;   // tells its place in the code, and its caller's, alike in every run
  double left;
  double right;
  double gap;  // left - right, and zero only if they are equal
};

using Trace = std::span<const Compared>;

struct TraceRecord {
  std::uint32_t size;
  std::array<Compared, 8192> items;  // the first of a call

  void add(const Compared& item) {
    if (size < items.size() && !std::isnan(item.gap)) items[size++] = item;
  }
};

// Where the compiler's hooks write while a call is traced. A kernel's other threads record nothing.
inline thread_local TraceRecord* active_record = nullptr;

class Tracer {
 public:
  // Requires that the function has a traced build.
  Tracer(const Function& function, SharedBatch& batch, Isolation isolation);

  // Of the call on these of the case's points. It lasts until the next one. Empty if the call
  // crashes or stalls.
  std::optional<Trace> trace(const Case& input, std::span<const int> call);

  bool is_worn_out() const { return caller_.wear() >= 200; }

 private:
  Caller caller_;
  Calls calls_;
  std::shared_ptr<TraceRecord> record_;
};

}  // namespace seamfuzz::fuzz
