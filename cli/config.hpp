// seamfuzz.toml, which names a project's kernels once.
#pragma once

#include "cli/commands.hpp"

namespace seamfuzz::cli {

inline constexpr std::string_view config_name = "seamfuzz.toml";

// Fills in what the command line leaves out, from --config or else the current folder's file.
// Throws std::runtime_error, with the line, for a bad file.
KernelOptions with_config(KernelOptions options);

}  // namespace seamfuzz::cli
