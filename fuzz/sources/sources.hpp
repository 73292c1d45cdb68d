// Users' own kernels: an adapter to compile or to load, a script, or any program that speaks the
// protocol. Each function here throws std::runtime_error, or a ToolError with the other program's
// own message.
#pragma once

#include <filesystem>

#include "fuzz/functions/function.hpp"

namespace seamfuzz::fuzz {

// Whether the name ends as one of the files below does.
bool is_kernel_file(std::string_view name);

// `source` has a file and its flags, or a command. The functions' own sources add what was used.
// Their undeclared conventions are still the defaults: see probing/probe.hpp.
std::vector<Function> load_source(const Source& source);

// The library's methods that need only turns, on top of this `orient`.
std::vector<Function> derive_from(const Function& orient);

// The parts of load_source.

// A folder under the system's temporary one, removed when the last owner lets go. Workers never do.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  const std::filesystem::path& path() const { return path_; }
  // Writes the files that are built into the program and whose names start with `prefix`.
  void unpack(std::string_view prefix) const;

 private:
  std::filesystem::path path_;
};

// Gives the shared library's path, and fills in the compiler.
std::filesystem::path compile_adapter(Source& source, const Scratch& scratch);

// The library stays loaded for good.
std::vector<Function> load_library(const std::filesystem::path& path);

// Completes the sources of one file's functions with its digest, and the place of each function.
void add_origins(std::vector<Function>& functions, bool is_script);

std::vector<Function> load_runner(const Command& command, const std::shared_ptr<void>& owner);

}  // namespace seamfuzz::fuzz
