// A picture that paints each province in its own colour, and the table of those colours. Each
// function throws std::runtime_error, with the place, for input that it cannot use.
#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "results/level.hpp"

namespace seamfuzz::level {

// A definition.csv, as decoded_text gives it.
std::vector<Province> read_definitions(std::string_view text);

using PixelAt = std::pair<std::uint64_t, std::uint64_t>;

// `at` counts from the top left.
ColourSurvey survey_colours(std::string_view bitmap, const std::vector<Province>& provinces,
                            std::optional<PixelAt> at);

}  // namespace seamfuzz::level
