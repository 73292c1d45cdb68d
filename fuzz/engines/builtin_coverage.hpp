// libFuzzer clears and reads every coverage counter on every run. Those of all the built-in kernels
// would take half its time, so the program is linked to hold them back until they are wanted.
#pragma once

#include "fuzz/engines/workbench.hpp"

namespace seamfuzz::fuzz {

// If the function is a built-in one, gives libFuzzer the stretch of counters that it uses.
void offer_builtin_coverage(Workbench& bench);

}  // namespace seamfuzz::fuzz
