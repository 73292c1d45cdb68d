// The lines that pass between the harness and a runner. docs/protocol.md specifies them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "fuzz/functions/calls.hpp"
#include "fuzz/functions/function.hpp"

namespace seamfuzz::fuzz {

inline constexpr std::string_view protocol_greeting = "seamfuzz 1";

// A `function` line. Throws std::runtime_error if it is not one.
Description parse_description(std::string_view line);

// Asks the function of this number to make the calls from `first` up to `end`.
std::string request_text(std::size_t number, const Calls& calls, std::size_t first,
                         std::size_t end);

// Stores the line as the answer to call i. False if it is no answer that this function can give.
bool parse_answer(const Function& function, std::string_view line, Calls& calls, std::size_t i);

}  // namespace seamfuzz::fuzz
