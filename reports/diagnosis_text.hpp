// What every format says about a diagnosis. Users' text in it is printable, but not yet escaped.
#pragma once

#include <string>
#include <vector>

#include "reports/overview.hpp"
#include "reports/text.hpp"

namespace seamfuzz::reports {

struct RankedDiagnosis {
  Diagnosis diagnosis;
  bool fails;
  bool is_flawed;           // by design
  std::string_view status;  // empty without a baseline
  std::string command;      // replays its case
  std::string stem;         // of its file's name
};

// What fails the gate comes first, and methods that are flawed by design last. Between those come
// crashes and state, and then the greatest ordinary depth.
std::vector<RankedDiagnosis> ranked_diagnoses(const Results& results, const Stored& where);

// "a fixed tolerance of 1e-05 on a cross product gives wrong answers".
std::string cause_phrase(const Diagnosis& diagnosis);

// "up to 0.0002 units on ordinary shapes, and 7700 on slivers". Empty for a crash.
std::string depths_phrase(const Diagnosis& diagnosis);

// "depth up to 0.0002", on ordinary shapes. Empty for a crash.
std::string size_phrase(const Diagnosis& diagnosis);

// The evidence, and which findings it explains.
std::string evidence_phrase(const Results& results, const Diagnosis& diagnosis);

// The status and its reason. Empty without a baseline.
std::string status_phrase(const Results& results, const Diagnosis& diagnosis);

// All of that with the line, the case, the remedy and the command, as terminal text. Exact code
// that is already in `above` is not given again.
std::string diagnosis_text(const Results& results, const RankedDiagnosis& ranked,
                           const Style& style, const std::vector<std::string>& above = {});

// The texts of the first few that the baseline does not know, each of another cause if
// there are enough. They are those of findings if the results are not told by causes.
std::vector<std::string> first_in_full(const Results& results, const Stored& where,
                                       std::size_t most, const Style& style);

}  // namespace seamfuzz::reports
