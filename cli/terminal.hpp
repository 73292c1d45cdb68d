// The program's standard streams.
#pragma once

#include <string_view>

#include "app/inputs.hpp"
#include "app/output_folder.hpp"
#include "cli/commands.hpp"
#include "reports/text.hpp"

namespace seamfuzz::cli {

// Colour only on a terminal, and never with NO_COLOR.
reports::Style output_style();

// To standard output. Throws std::runtime_error if it cannot be written.
void print(std::string_view text);

// One line on standard error, and then the lines of `details`.
void complain_with(std::string_view message, std::string_view details);
inline void complain(std::string_view message) { complain_with(message, ""); }

// To the file if there is one, or else to standard output. It never replaces one of the `inputs`.
void deliver(std::string_view text, const Text& file, const Inputs& inputs);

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

// Throws std::runtime_error for a whole campaign that has judged no case. A shard may have none.
void require_a_verdict(const Results& results);

// Ends a campaign or a merge: writes the output, prints the summary, tells GitHub Actions if it is
// running there, and applies the gate. If the output cannot be written it still prints, then
// throws.
ExitCode conclude(const Results& results, OutputFolder& output);

}  // namespace seamfuzz::cli
