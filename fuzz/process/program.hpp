// Running other programs: compilers, and the runners of scripts.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace seamfuzz::fuzz {

using Command = std::vector<std::string>;

// A failure that another program has more to say about.
struct ToolError : std::runtime_error {
  ToolError(const std::string& message, std::string said)
      : std::runtime_error(message), output(std::move(said)) {}
  std::string output;
};

// A file in memory that collects what a child process prints.
class Transcript {
 public:
  Transcript();
  ~Transcript();
  Transcript(const Transcript&) = delete;
  Transcript& operator=(const Transcript&) = delete;

  int descriptor() const { return descriptor_; }
  // Its first 64 KiB.
  std::string text() const;

 private:
  int descriptor_;
};

// Replaces this process, which must be a forked child. If it cannot, says why on standard error.
[[noreturn]] void become(const Command& command);

struct Completion {
  bool succeeded;
  std::string output;  // both streams
};
Completion run_to_end(const Command& command);

bool is_on_path(const std::string& program);

// Splits at spaces as a shell does, honouring quotes and backslashes, and expands nothing.
// Throws std::runtime_error for a quote that is never closed.
Command split_words(std::string_view text);

}  // namespace seamfuzz::fuzz
