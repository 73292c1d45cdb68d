#include "fuzz/process/program.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <sstream>
#include <system_error>

namespace seamfuzz::fuzz {

CapturedOutput::CapturedOutput() : descriptor_(memfd_create("output", MFD_CLOEXEC)) {
  if (descriptor_ < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot collect a program's output");
  }
}

CapturedOutput::~CapturedOutput() { close(descriptor_); }

std::string CapturedOutput::text() const {
  std::string text(65536, '\0');
  const ssize_t size = pread(descriptor_, text.data(), text.size(), 0);
  text.resize(size > 0 ? static_cast<std::size_t>(size) : 0);
  return text;
}

std::vector<char*> argv_of(Command& words) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  return arguments;
}

Program::Program(const Command& command, const std::function<void(int)>& prepare)
    : leader_([] { kill(0, SIGKILL); }), process_([&](int socket) {
        setpgid(0, leader_.group());
        prepare(socket);
        Command words = command;
        const std::vector<char*> arguments = argv_of(words);
        execvp(arguments[0], arguments.data());
        dprintf(STDERR_FILENO, "cannot run %s: %s\n", arguments[0], std::strerror(errno));
        _exit(127);
      }) {}

void Program::kill_all() const { kill(-leader_.group(), SIGKILL); }

Completion run_to_end(const Command& command, const std::string& temporary) {
  const CapturedOutput output;
  Program program(command, [&](int) {
    dup2(output.descriptor(), STDOUT_FILENO);
    dup2(output.descriptor(), STDERR_FILENO);
    setenv("TMPDIR", temporary.c_str(), 1);
  });
  const int status = program.process().wait();
  return {status == 0, output.text()};
}

bool is_on_path(const std::string& program) {
  const char* path = std::getenv("PATH");
  std::istringstream folders(path == nullptr ? "" : path);
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (access(folder.append("/").append(program).c_str(), X_OK) == 0) return true;
  }
  return false;
}

Command split_words(std::string_view text) {
  Command words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (quote == 0 && (c == ' ' || c == '\t' || c == '\n')) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else {
      words.back() += c == '\\' && quote != '\'' && i + 1 < text.size() ? text[++i] : c;
    }
  }
  if (quote != 0) throw std::runtime_error("a quote is never closed in: " + std::string(text));
  return words;
}

std::string join_words(const Command& words) {
  std::string text;
  for (const std::string& word : words) {
    if (!text.empty()) text += ' ';
    for (const char c : word)
      text += (std::strchr(" \t\n\"'\\", c) == nullptr ? "" : "\\") + std::string(1, c);
  }
  return text;
}

}  // namespace seamfuzz::fuzz
