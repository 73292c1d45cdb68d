// Makes a small hard case large, and keeps what is hard about it. Code has other paths for large
// input.
#pragma once

#include "fuzz/generators/canvas.hpp"

namespace seamfuzz::fuzz {

// Any size up to the generators' limit, and often one at or beside a round number.
std::size_t large_size(Canvas& canvas);

// Adds points after the first `lead` until there are `size`. A ring gets them along one edge, and
// any other set of points within itself. Requires two points or more after the lead.
void pad_ring(Canvas& canvas, Case& out, std::size_t lead, std::size_t size, bool is_ring);

}  // namespace seamfuzz::fuzz
