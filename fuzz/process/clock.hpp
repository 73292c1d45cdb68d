#pragma once

#include <chrono>

namespace seamfuzz::fuzz {

// Seconds on a clock that all processes share and that never goes back.
inline double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace seamfuzz::fuzz
