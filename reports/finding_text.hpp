// One finding as terminal text.
#pragma once

#include "reports/text.hpp"

namespace seamfuzz::reports {

// The label of a row of details, such as "  depth   ".
std::string label(std::string_view text);

std::string title_text(const std::string& id, const std::string& what, const Style& style);

// The row that says which boundary the function is held to, where that decides the failure.
std::string convention_text(const Run& run, const Finding& finding);

// The finding's id and what happened.
std::string finding_title(const Finding& finding, const Style& style);

// The calls of a case that are worth a row. A scene can have many, and then only the wrong ones
// are.
std::vector<Call> calls_to_show(const Example& example);

// The points of a failing case, with each answer beside the true one.
std::string example_text(const Finding& finding, const Example& example, const Style& style);

// What happened, how much it matters, why, and the command that replays it.
std::string finding_text(const Results& results, const Finding& finding, const std::string& command,
                         const Style& style);

// A command to paste, below a text. Nothing if it is empty.
std::string command_line(const std::string& command);

}  // namespace seamfuzz::reports
