#pragma once

#include "results/advice.hpp"

namespace seamfuzz::reports {

// One self-contained page: a plot of both errors against epsilon, with the bound marked, and
// `text`. Requires advice that has an arithmetic epsilon, and a curve of at least two points.
std::string advice_html(const FloatAdvice& advice, const TradeOffs& trade_offs,
                        const std::string& text);

}  // namespace seamfuzz::reports
