// What libFuzzer needs of a case, in a campaign and in a plain fuzzer alike: its bytes, its
// variations, and numeric feedback, since libFuzzer sees branches but no comparison of floats.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "fuzz/cases/case.hpp"
#include "fuzz/generators/sampler.hpp"
#include "fuzz/judging/evaluation.hpp"

namespace seamfuzz::fuzz {

// Enough for any generated case.
inline constexpr std::size_t max_case_bytes = 16 * max_case_points + 4;

// Gives how many bytes were written, or 0 if the case does not fit.
std::size_t encode(const Case& input, std::span<std::uint8_t> bytes);

// False if the bytes are not those of a case. Whether the target admits it is still to be asked.
bool decode(std::span<const std::uint8_t> bytes, const Target& target, Case& out);

// Makes `out` an admissible variation of the case in `bytes`, or now and then a fresh one, and
// gives its family. Empty if none could be made. Requires that libFuzzer is running.
std::optional<std::string_view> vary(Sampler& sampler, std::span<const std::uint8_t> bytes,
                                     Case& out);

// Marks what is notable about the evaluation: its answers, its scale, how near it is to degenerate,
// and the depth of each failure. libFuzzer keeps a case that sets a mark for the first time.
void give_feedback(const Evaluation& evaluation);

// Has libFuzzer keep the first case that is in this state.
void mark_rare_state(std::uint64_t state);

// The same for the first case with this outcome of a traced comparison.
void mark_new_outcome(std::uint64_t outcome);

// libFuzzer exits if its first input gives no feedback at all.
void give_sign_of_life();

}  // namespace seamfuzz::fuzz
