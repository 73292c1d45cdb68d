// Users' own kernels: an adapter to compile or to load, a script, or any program that speaks the
// protocol. Each function here throws std::runtime_error, or a ToolError with the other program's
// own message.
#pragma once

#include <filesystem>

#include "fuzz/functions/function.hpp"
#include "fuzz/process/program.hpp"

namespace seamfuzz::fuzz {

using Warn = std::function<void(std::string_view)>;

// Whether the name ends as one of the files below does.
bool is_kernel_file(std::string_view name);

// Whether functions get a traced build, where their language has one.
enum class Tracing { off, on };

// `source` has a file and its flags, or a command. The functions' own sources add what was used.
// Their undeclared conventions are still the defaults: see probing/probe.hpp.
std::vector<Function> load_source(const Source& source, Tracing tracing, const Warn& warn);

// The library's methods that need only turns, on top of this `orient`.
std::vector<Function> derive_from(const Function& orient);

// The parts of load_source.

// A folder under the system's temporary one, removed when the last owner lets go or this process
// dies. Workers never do.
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
  Survivor remover_;
};

// Fills in the compiler and its version.
void choose_compiler(Source& source, const Scratch& scratch);
bool is_clang(const Source& source);

// The command that builds `library`. Requires that the headers are unpacked.
Command compile_command(Command compiler, const Source& source, const Scratch& scratch,
                        const std::filesystem::path& library);

// From the current folder if it is below it, which is how code hosts name a project's files.
std::string as_named_here(const std::filesystem::path& file);

void compile_adapter(const Source& source, const Scratch& scratch,
                     const std::filesystem::path& library);

// Compiles the traced build of `library` in the background.
class TracedBuild {
 public:
  TracedBuild(const Source& source, const Scratch& scratch, const std::filesystem::path& library);

  // The compiler's first error, if it fails.
  std::optional<std::string> wait();

 private:
  CapturedOutput output_;
  std::optional<Program> compiler_;
};

// A library's traced build lies beside it.
std::filesystem::path traced_path(std::filesystem::path library);
void attach_traced_library(std::vector<Function>& functions, const std::filesystem::path& library,
                           const std::shared_ptr<void>& owner);
void attach_traced_script(std::vector<Function>& functions);

// The library stays loaded for good.
std::vector<Function> load_library(const std::filesystem::path& path);

// Completes the sources of one file's functions with its digest, and the place of each function.
void add_origins(std::vector<Function>& functions, bool is_script);

std::vector<Function> load_runner(const Command& command, const std::shared_ptr<void>& owner,
                                  const Warn& warn);

}  // namespace seamfuzz::fuzz
