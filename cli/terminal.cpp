#include "cli/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>
#include <sstream>
#include <stdexcept>

#include "app/files.hpp"
#include "reports/command_text.hpp"

namespace seamfuzz::cli {

reports::Style output_style() {
  return {isatty(STDOUT_FILENO) != 0 && environment("NO_COLOR").empty() &&
          environment("TERM") != "dumb"};
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw std::runtime_error("cannot write to standard output");
  }
}

void deliver(std::string_view text, const Text& file, const Inputs& inputs) {
  if (!file || *file == "-") return print(text);
  inputs.require_spared(*file);
  write_file(*file, text);
}

void complain_with(std::string_view message, std::string_view details) {
  std::fprintf(stderr, "seamfuzz: %s\n", reports::printable(message).c_str());
  std::istringstream lines{std::string(details)};
  for (std::string line; std::getline(lines, line);) {
    std::ranges::replace(line, '\t', ' ');
    std::fprintf(stderr, "%s\n", reports::printable(line).c_str());
  }
}

ProgressLine::~ProgressLine() {
  if (drawn_width_ > 0) std::fprintf(stderr, "\r%s\r", std::string(drawn_width_, ' ').c_str());
}

void ProgressLine::show(const Progress& progress) {
  if (progress.seconds - last_drawn_ < 0.1) return;
  if (isatty(STDERR_FILENO) == 0) {
    // Often enough for CI systems that stop a silent job, and seldom enough for a night's log.
    if (progress.seconds - last_drawn_ <
        std::clamp(last_drawn_ / 4, progress.is_probing ? 0.5 : 5.0, 120.0))
      return;
    // Without the function's name, which a CI system could take for a command.
    Progress plain = progress;
    plain.function.clear();
    std::fprintf(stderr, "%s\n", reports::progress_text(plain, reports::page_width).c_str());
    last_drawn_ = progress.seconds;
    return;
  }
  winsize size{};
  const std::size_t columns =
      ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
  const std::string line = reports::progress_text(progress, columns - 1);
  std::fprintf(stderr, "\r%s",
               reports::pad_right(line, std::min(drawn_width_, columns - 1)).c_str());
  drawn_width_ = reports::width(line);
  last_drawn_ = progress.seconds;
}

}  // namespace seamfuzz::cli
