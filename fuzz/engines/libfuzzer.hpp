#pragma once

#include <functional>

#include "fuzz/engines/workbench.hpp"

namespace seamfuzz::fuzz {

// Lets libFuzzer choose and mutate cases, guided by the kernel's coverage and by numeric feedback.
// Its driver never returns, so this is for worker processes: once the budget is spent it calls
// `finish`, and then ends the process.
[[noreturn]] void run_libfuzzer(Workbench& bench, const Budget& budget,
                                const std::function<void()>& finish);

}  // namespace seamfuzz::fuzz
