#pragma once

#include <functional>

#include "fuzz/engines/workbench.hpp"

namespace seamfuzz::fuzz {

// Lets libFuzzer choose and mutate cases, guided by the kernel's coverage and by numeric feedback.
// Its driver never returns, so this is for worker processes: once the budget is spent it calls
// `finish` with the bytes of the cases that it has kept, and then ends the process. It first takes
// in the target's learned cases, which are not counted.
using Finish = std::function<void(std::span<const std::string> learned)>;
[[noreturn]] void run_libfuzzer(Workbench& bench, const Budget& budget, const Finish& finish);

}  // namespace seamfuzz::fuzz
