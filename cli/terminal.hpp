// The program's standard streams.
#pragma once

#include <string_view>

#include "reports/text.hpp"

namespace seamfuzz::cli {

// Empty if it is not set.
std::string_view environment(const char* name);

// Colour only on a terminal, and never with NO_COLOR.
reports::Style output_style();

// To standard output. Throws std::runtime_error if it cannot be written.
void print(std::string_view text);

// One line on standard error, and then the lines of `details`.
void complain(std::string_view message, std::string_view details = "");

// A line on standard error: redrawn in place on a terminal, and otherwise a new one now and then.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  void show(const Progress& progress);

 private:
  double last_drawn_ = 0;
  std::size_t drawn_width_ = 0;
};

}  // namespace seamfuzz::cli
