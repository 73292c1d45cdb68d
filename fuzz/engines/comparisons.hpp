// The integer comparisons that a user's kernel makes, as clang's trace-cmp reports them. The
// program is linked so that they come here, and not to libFuzzer, which would only look for their
// bytes in its input.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace seamfuzz::fuzz {

// Of those made at one place in the kernel's code, the one whose sides were nearest.
struct Comparison {
  static constexpr std::size_t sites = 4096;

  std::uint32_t site;
  std::int64_t value;
  std::int64_t wanted;  // the constant, if there is one
  bool has_constant;

  std::uint64_t distance() const {
    return static_cast<std::uint64_t>(std::max(value, wanted)) -
           static_cast<std::uint64_t>(std::min(value, wanted));
  }
};

// Starts a new record. Until the first call, nothing is recorded.
void record_comparisons();

const std::vector<Comparison>& recorded_comparisons();

}  // namespace seamfuzz::fuzz
