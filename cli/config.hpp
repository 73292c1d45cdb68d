// seamfuzz.toml, which holds a project's settings. See docs/config.md.
#pragma once

#include "cli/commands.hpp"
#include "fuzz/functions/target.hpp"

namespace seamfuzz::cli {

// A table for one kernel, one operation, or one operation of one kernel.
struct Override {
  std::string kernel;    // NAME or NAME:TYPE; empty for all
  std::string question;  // OP or OP:METHOD; empty for all
  std::string place;     // its file and line
  Tuning tuning;
};

struct Config {
  RunOptions options;
  std::vector<Override> overrides;  // the most particular first

  Tuning tuning_for(const FunctionName& function) const;
};

// Reads the file that is named, or else the current folder's, if it has one. Throws
// std::runtime_error, with the line, for a bad file.
Config read_config(const Text& named);

// Refuses a table for a kernel or a method that none of the targets is.
void check_override(const Override& table, const std::vector<fuzz::Target>& targets);

// These fill in what the command line leaves out, other than the tuning.
RunOptions with_config(RunOptions options, const Config& config);
KernelOptions with_config(const KernelOptions& options);

}  // namespace seamfuzz::cli
