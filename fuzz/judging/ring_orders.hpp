// The orders in which one ring is put to a function.
#pragma once

#include "fuzz/functions/calls.hpp"
#include "fuzz/functions/conventions.hpp"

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
      for (int i = 0; i < size; ++i)
        calls.push(input, lead + (start + size + direction * i) % size);
      calls.end_call();
    }
  }
}

}  // namespace seamfuzz::fuzz
