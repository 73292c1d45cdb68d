// The failing cases of one finding that are worth an experiment. They are sorted by what tells
// causes apart, so that a million failures of one cause do not push out the only one of another.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "fuzz/judging/clearance.hpp"

namespace seamfuzz::fuzz {

struct Suspect {
  Case input;
  std::optional<abi::Answer> answer{};  // to its points in their order, if that is what failed
  double merit = 0;
};

class Suspects {
 public:
  // In the order in which they are examined.
  enum class Sort { beyond_rounding, within_rounding, degenerate };

  // Within a sort, cases go by their size and place, or else by which coordinates are equal.
  using Key = std::pair<Sort, std::uint32_t>;

  void offer(const Evaluation& evaluation, const Failure& failure);

  const std::map<Key, Suspect>& all() const { return kept_; }

 private:
  std::map<Key, Suspect> kept_;
};

// The case that a failure is filed under.
Case filed_case(const Evaluation& evaluation, const Failure& failure);

// Whole numbers within ±32, on which no product of four differences needs more than 24 bits.
bool has_small_whole_numbers(PointSpan points);

}  // namespace seamfuzz::fuzz
