// Brings what earlier campaigns stored into this one, and keeps a corpus within bounds.
#pragma once

#include "fuzz/functions/target.hpp"
#include "results/corpus.hpp"

namespace seamfuzz::fuzz {

// Has the targets replay the cases of these results first, and gives what the gate needs of them.
Baseline adopt_baseline(std::vector<Target>& targets, const Results& earlier,
                        const std::string& file);

// The results, with what the earlier baseline has for functions that they do not.
Results as_baseline(Results results, const std::optional<Results>& earlier);

// Has the targets replay its failures first, and libFuzzer resume from its cases.
void adopt_corpus(std::vector<Target>& targets, const CorpusEntry& entry);

std::vector<StoredCase> to_stored(const std::vector<Case>& cases);

inline constexpr std::size_t max_learned_cases = 4000;
inline constexpr std::size_t max_learned_points = 24000;

// Adds `fresh` to what a corpus has for the same function, less the `superseded` cases. It keeps
// the smallest and deepest case of each finding, and learned cases up to the limits, the fresh ones
// first.
void add_to_entry(CorpusEntry& entry, const CorpusEntry& fresh,
                  const std::vector<StoredCase>& superseded);

}  // namespace seamfuzz::fuzz
