// Results as JSON text, in the formats of docs/formats.md.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "results/advice.hpp"
#include "results/check.hpp"
#include "results/collider.hpp"
#include "results/corpus.hpp"

namespace seamfuzz {

inline constexpr int results_format = 1;

std::string results_to_json(const Results& results);

// One finding with its run, so that it can be replayed alone.
std::string finding_to_json(const Finding& finding, const Run& run);

// The sides and the differences of a diff, which its results also have.
std::string diff_to_json(const Results& results);

std::string corpus_to_json(const CorpusEntry& entry);

std::string check_to_json(const Check& check);
std::string level_to_json(const LevelSurvey& level);
std::string level_to_json(const ColourSurvey& level);
std::string level_to_json(const ColliderSurvey& survey);

// `code` is the recommendation in the user's language.
std::string advice_to_json(const FloatAdvice& advice, const std::string& code);
std::string advice_to_json(std::span<const FloatAdvice> table);
std::string advice_to_json(const IntegerAdvice& advice);
std::string advice_to_json(const Measurement& measurement);
// For `--remedy exact` without a range.
std::string code_to_json(const std::string& code);

// Both read results, a finding, or a file of a corpus. They throw std::runtime_error, with the
// cause in plain words, for text that is cut short, foreign, or of a newer format.
Results results_from_json(std::string_view text);
CorpusEntry corpus_from_json(std::string_view text);

}  // namespace seamfuzz
