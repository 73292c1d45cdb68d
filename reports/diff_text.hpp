// What every format says about a diff. Each requires its results.
#pragma once

#include "reports/overview.hpp"
#include "reports/text.hpp"

namespace seamfuzz::reports {

// To follow the verdict's word.
std::string diff_outcome(const Results& results);

// The flags that matter, and the cure.
std::vector<std::string> diff_sentences(const Results& results);

// "right", "wrong", "the nearest, off by 3e-08", or nothing.
std::string side_verdict(const Call& call, const SideAnswer& side, Kind kind);

// The rows of one call: each side's answer, and the exact one.
std::string sides_text(const Call& call, Kind kind, const Style& style);

// The summary, up to its verdict.
std::string diff_text(const Results& results, const Stored& where, const Style& style,
                      std::size_t most_in_full);

}  // namespace seamfuzz::reports
