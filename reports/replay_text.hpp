#pragma once

#include <span>

#include "reports/text.hpp"

namespace seamfuzz::reports {

// One finding in full, or a line for each of several, and then the count.
std::string replay_text(std::span<const Replay> replays, const Style& style);

}  // namespace seamfuzz::reports
