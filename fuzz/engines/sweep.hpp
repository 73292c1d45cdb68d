#pragma once

#include "fuzz/engines/workbench.hpp"

namespace seamfuzz::fuzz {

inline constexpr std::uint64_t sweep_batch_size = 64;

// Judges fresh cases of every family, in batches, until the budget is spent.
void sweep(Workbench& bench, const Budget& budget);

}  // namespace seamfuzz::fuzz
