// What every format says about a campaign as a whole. Users' text in it is printable, but not yet
// escaped for any markup.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "results/gate.hpp"

namespace seamfuzz::reports {

// Where results are, as the user would type it: an output folder, or a file alone. The path is
// empty if they could not be written.
struct Stored {
  std::string path;
  bool is_folder = true;
};

struct Verdict {
  bool passed;
  std::string word;      // PASSED, FAILED, CUT SHORT or OUT OF DATE
  std::string sentence;  // to follow the word, the caveat and a colon
  std::string caveat{};  // " with an empty gate"
};
Verdict verdict_of(const Results& results);

// False for results without diagnoses, and for those that a baseline without any gates by findings.
bool is_told_by_causes(const Results& results);

// " with edges up to 64", or nothing.
std::string limits_text(const Conditions& conditions);

// How many cases, on how many functions, in what range and from what seed.
std::string heading(const Results& results);

// In the order of the runs.
std::vector<std::string> kernel_ids(const Results& results);

// The functions that were judged and have no finding, of which so many are named. Empty if there
// are none.
std::string clean_sentence(const Results& results, std::size_t most);

// What a reader must know to weigh the results, a sentence or two each.
std::vector<std::string> remarks(const Results& results);

// What reports point at: the comparison if there is one, or else where the function is declared.
// Its file is empty for a built-in kernel.
Comparison place_of(const Run& run, const Comparison* where);

std::string change_sentence(const ConventionChange& change);
std::vector<const KnownFinding*> fixed_findings(const Results& results);
// Of causes, or else of findings.
std::vector<std::string> fixed_ids(const Results& results);

// "new", "worse", "known" or "gained", and the same with its reason. Empty without a baseline.
std::string_view status_word(const Results& results, const Finding& finding);
std::string status_phrase(const Results& results, const Finding& finding);

// The findings' indices: those that fail the gate first, and then crashes, leaks and the deepest.
std::vector<std::size_t> by_consequence(const Results& results);

// The gravest, but of as many different kernels, operations and kinds as there are, less those that
// the baseline knows.
std::vector<std::size_t> choose_findings(const Results& results, std::size_t most);

// The shell command that runs one case again. `file` is below the output folder.
std::string replay_command(const Run& run, const Stored& where, const std::string& file,
                           const std::string& id);

// For each finding, the shell command that runs it again.
std::vector<std::string> replay_commands(const Results& results, const Stored& where);

}  // namespace seamfuzz::reports
