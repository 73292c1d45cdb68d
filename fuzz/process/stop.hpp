// Lets SIGINT and SIGTERM end a campaign in good order.
#pragma once

#include <optional>

namespace seamfuzz::fuzz {

// From now on those signals only record the time. Workers that are forked later ignore them, since
// a terminal or a scheduler signals them too, and see the record instead.
void catch_stop_signals();

// When this process or its parent was asked to stop, on the clock of now().
std::optional<double> stopped_at();

}  // namespace seamfuzz::fuzz
