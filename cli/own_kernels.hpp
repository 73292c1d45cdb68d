// The user's own kernels among those that a command names.
#pragma once

#include "cli/commands.hpp"
#include "fuzz/functions/target.hpp"

namespace seamfuzz::cli {

inline constexpr Range default_range{-1000, 1000};

// The names that are not files, each checked to be a built-in kernel's.
std::vector<std::string> builtin_names(const KernelOptions& options);

// The functions of the files and of --exec. Throws std::runtime_error if two kernels share a name.
std::vector<fuzz::Function> load_own_kernels(const KernelOptions& options);

// The library's methods on top of each user's `orient`. Requires that its conventions are known.
std::vector<fuzz::Function> derived_from(const std::vector<fuzz::Target>& targets);

}  // namespace seamfuzz::cli
