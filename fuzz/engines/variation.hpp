// The structure-aware mutator that libFuzzer calls.
#pragma once

#include <optional>
#include <span>

#include "fuzz/generators/canvas.hpp"

namespace seamfuzz::fuzz {

// Makes `out` an admissible variation of the case in `bytes`, or now and then a fresh one, and
// gives its family. Empty if none could be made. Requires that libFuzzer is running.
std::optional<std::string_view> vary(Canvas& canvas, std::span<const std::uint8_t> bytes,
                                     Case& out);

}  // namespace seamfuzz::fuzz
