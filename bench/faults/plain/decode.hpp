// Turns libFuzzer's bytes into a case, with no knowledge of geometry.
#pragma once

#include <cstdint>
#include <span>

#include "bench/faults/plain/subject.hpp"
#include "bench/faults/plain/verdict.hpp"

namespace seamfuzz::plain {

// One byte picks how all coordinates are read: evenly over the range, as small whole numbers, or
// as the type's own bits. A ring or a hull takes points until the bytes run out.
Case decode(const Subject& subject, const Operation& operation,
            std::span<const std::uint8_t> bytes);

}  // namespace seamfuzz::plain
