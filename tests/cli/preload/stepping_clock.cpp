// Preloaded into the program, this makes its steady clock advance by a fixed step on every reading.
// A timed campaign then does the same work on a quick machine and on a busy one.
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdlib>
#include <ctime>

extern "C" __attribute__((visibility("default"))) int clock_gettime(clockid_t clock,
                                                                    timespec* time) noexcept {
  if (clock != CLOCK_MONOTONIC) return static_cast<int>(syscall(SYS_clock_gettime, clock, time));
  static const long step = std::atol(std::getenv("CLOCK_STEP_MICROSECONDS"));
  static long microseconds = 0;
  microseconds += step;
  *time = {microseconds / 1'000'000, microseconds % 1'000'000 * 1000};
  return 0;
}
