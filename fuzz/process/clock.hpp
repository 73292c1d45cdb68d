// The time, and the signals that end a campaign in good order.
#pragma once

#include <chrono>
#include <optional>

namespace seamfuzz::fuzz {

// Seconds on a clock that all processes share and that never goes back.
inline double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// From now on SIGINT and SIGTERM only record the time. Workers that are forked later ignore them,
// since a terminal or a scheduler signals them too, and see the record instead.
void catch_stop_signals();

// When this process or its parent was asked to stop, on the clock of now().
std::optional<double> stopped_at();

}  // namespace seamfuzz::fuzz
