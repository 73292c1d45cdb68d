// Why builds differ, and what makes them agree. Every claim comes from a build that was made and
// run.
#pragma once

#include "app/diff_sides.hpp"

namespace seamfuzz::app {

// Completes the results' notes. `targets` are those that gave them, from the builds of `kernels`.
void examine_builds(const KernelOptions& kernels, const std::vector<fuzz::Target>& targets,
                    unsigned jobs, const Warn& warn, Results& results);

}  // namespace seamfuzz::app
