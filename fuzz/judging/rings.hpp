// The ways in which one ring is put to a function.
#pragma once

#include "fuzz/judging/evaluation.hpp"

namespace seamfuzz::fuzz {

// Adds calls that keep the first `lead` points and give the rest as a ring: from every start vertex
// if it is small, else from two, and backwards too unless the domain fixes its direction.
// The forward calls come first.
inline void ask_ring_orders(const Domain& domain, const Case& input, int lead, Calls& calls) {
  const int size = static_cast<int>(input.points.size()) - lead;
  const int stride = size <= 6 ? 1 : (size + 1) / 2;
  for (const int direction : {1, -1}) {
    if (direction < 0 && domain.order) break;
    for (int start = 0; start < size; start += stride) {
      for (int i = 0; i < lead; ++i) calls.push(input, i);
      for (int i = 0; i < size; ++i) {
        calls.push(input, lead + (start + size + direction * i) % size);
      }
      calls.end_call();
    }
  }
}

// Whether call i of those has the ring backwards.
inline bool is_reversed(const Evaluation& evaluation, std::size_t i) {
  return !evaluation.function().domain.order && i >= evaluation.size() / 2;
}

// The answer to a call once its ring's zero-length edges are gone. Empty if it has none.
inline std::optional<abi::Answer> ask_without_repeats(const Evaluation& evaluation, Points2d call,
                                                      std::size_t lead) {
  if (!has_zero_length_edge(call.from(lead))) return std::nullopt;
  std::vector<Point2d> plain(call.begin(), call.end());
  plain.erase(std::unique(plain.begin() + static_cast<std::ptrdiff_t>(lead), plain.end()),
              plain.end());
  if (plain[lead] == plain.back()) plain.pop_back();
  return evaluation.follow_up(std::move(plain));
}

}  // namespace seamfuzz::fuzz
