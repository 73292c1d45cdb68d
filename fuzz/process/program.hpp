// Running other programs: compilers, and the runners of scripts.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/functions/function.hpp"
#include "fuzz/process/child.hpp"

namespace seamfuzz::fuzz {

// A failure that another program has more to say about.
struct ToolError : std::runtime_error {
  ToolError(const std::string& message, std::string said)
      : std::runtime_error(message), output(std::move(said)) {}
  std::string output;
};

// A file in memory that collects what a child process prints.
class CapturedOutput {
 public:
  CapturedOutput();
  ~CapturedOutput();
  CapturedOutput(const CapturedOutput&) = delete;
  CapturedOutput& operator=(const CapturedOutput&) = delete;

  int descriptor() const { return descriptor_; }
  // Its first 64 KiB.
  std::string text() const;

 private:
  int descriptor_;
};

// Pointers to the words, and a null one after them.
std::vector<char*> argv_of(Command& words);

// Another program. It and all that it starts end with this object, or else with this process.
class Program {
 public:
  // `prepare` runs in the new process, before the program replaces it.
  Program(const Command& command, const std::function<void(int socket)>& prepare);
  ~Program() { kill_all(); }
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  Child& process() { return process_; }
  // This works from a forked process too.
  void kill_all() const;

 private:
  Survivor leader_;
  Child process_;
};

struct Completion {
  bool succeeded;
  std::string output;  // both streams
};
// `temporary` is the folder for the program's temporary files.
Completion run_to_end(const Command& command, const std::string& temporary);

bool is_on_path(const std::string& program);

// Splits at spaces as a shell does, honouring quotes and backslashes, and expands nothing.
// Throws std::runtime_error for a quote that is never closed.
Command split_words(std::string_view text);
// Text that splits into these words.
std::string join_words(const Command& words);

}  // namespace seamfuzz::fuzz
