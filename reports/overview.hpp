// What every format says about a campaign as a whole. Users' text in it is printable, but not yet
// escaped for any markup.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "results/gate.hpp"

namespace seamfuzz::reports {

// Where results are, as the user would type it: an output folder, or a file alone.
struct Stored {
  std::string path;
  bool is_folder = true;
};

struct Verdict {
  bool passed;
  std::string word;      // PASSED, FAILED or CUT SHORT
  std::string sentence;  // to follow the word and a colon
};
Verdict verdict_of(const Results& results);

// How many cases, on how many functions, in what range and from what seed.
std::string heading(const Results& results);

struct MatrixCell {
  bool tested = false;
  int findings = 0;
  int by_design = 0;  // further findings, in methods that are flawed by design
};

struct MatrixRow {
  std::string kernel;
  Type type;
  std::uint64_t cases = 0;
  std::array<MatrixCell, all_classes.size()> cells{};
  std::optional<double> deepest{};

  std::string id() const { return FunctionName{kernel, type, "", ""}.kernel_id(); }
};
std::vector<MatrixRow> matrix_of(const Results& results);
std::string matrix_legend(const std::vector<MatrixRow>& rows);

// What a reader must know to weigh the matrix, a sentence or two each.
std::vector<std::string> remarks(const Results& results);

std::string change_sentence(const ConventionChange& change);
std::vector<const KnownFinding*> fixed_findings(const Results& results);
// "new", "worse" or "known", and the same with its reason. Empty without a baseline.
std::string_view status_word(const Results& results, const Finding& finding);
std::string status_phrase(const Results& results, const Finding& finding);

// The findings' indices: those that fail the gate first, and then crashes, leaks and the deepest.
std::vector<std::size_t> by_consequence(const Results& results);

// The gravest, but of as many different kernels, operations and kinds as there are.
std::vector<std::size_t> choose_findings(const Results& results, std::size_t most);

// For each finding, the shell command that runs it again.
std::vector<std::string> replay_commands(const Results& results, const Stored& where);

}  // namespace seamfuzz::reports
