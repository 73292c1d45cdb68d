#include "fuzz/process/program.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <sstream>
#include <system_error>

#include "fuzz/process/child.hpp"

namespace seamfuzz::fuzz {

Transcript::Transcript() : descriptor_(memfd_create("transcript", MFD_CLOEXEC)) {
  if (descriptor_ < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot collect a program's output");
  }
}

Transcript::~Transcript() { close(descriptor_); }

std::string Transcript::text() const {
  std::string text(65536, '\0');
  const ssize_t size = pread(descriptor_, text.data(), text.size(), 0);
  text.resize(size > 0 ? static_cast<std::size_t>(size) : 0);
  return text;
}

void become(const Command& command) {
  Command words = command;
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  execvp(arguments[0], arguments.data());
  dprintf(STDERR_FILENO, "cannot run %s: %s\n", arguments[0], std::strerror(errno));
  _exit(127);
}

Completion run_to_end(const Command& command) {
  const Transcript transcript;
  Child child([&](int) {
    dup2(transcript.descriptor(), STDOUT_FILENO);
    dup2(transcript.descriptor(), STDERR_FILENO);
    become(command);
  });
  const int status = child.wait();
  return {status == 0, transcript.text()};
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

}  // namespace seamfuzz::fuzz
