// A finding's smallest case as SVG. The two figures need figures.css.
#pragma once

#include "results/results.hpp"

namespace seamfuzz::reports {

// The points, by their names, with their faces, walls or ring.
std::string scene_svg(const Finding& finding);

// The function's answers round the failure, with a legend. Requires that the finding has a map.
std::string map_svg(const Finding& finding);
// What one of its cells is.
std::string map_caption(const Finding& finding);

// Both figures under the finding's title, as a file that stands alone.
std::string finding_svg(const Finding& finding);

}  // namespace seamfuzz::reports
