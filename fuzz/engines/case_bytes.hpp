// A case as the bytes that libFuzzer keeps in memory.
#pragma once

#include <cstdint>
#include <span>

#include "fuzz/cases/case.hpp"

namespace seamfuzz::fuzz {

// Enough for any generated case.
inline constexpr std::size_t max_case_bytes = 16 * max_case_points + 4;

// Gives how many bytes were written, or 0 if the case does not fit.
std::size_t encode(const Case& input, std::span<std::uint8_t> bytes);

// False if the bytes are not those of a case. Whether a target admits it is still to be asked.
bool decode(std::span<const std::uint8_t> bytes, Case& out);

}  // namespace seamfuzz::fuzz
