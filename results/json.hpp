// Results as JSON text, in the formats of docs/formats.md.
#pragma once

#include <string>
#include <string_view>

#include "results/check.hpp"

namespace seamfuzz {

inline constexpr int results_format = 1;

std::string results_to_json(const Results& results);

// One finding with its run, so that it can be replayed alone.
std::string finding_to_json(const Finding& finding, const Run& run);

std::string check_to_json(const Check& check);

// Reads results or a finding. Throws std::runtime_error, with the cause in plain words, for text
// that is cut short, foreign, or of a newer format.
Results results_from_json(std::string_view text);

}  // namespace seamfuzz
