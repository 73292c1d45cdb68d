// What `seamfuzz level --collider` prints and draws.
#pragma once

#include "reports/text.hpp"
#include "results/collider.hpp"

namespace seamfuzz::reports {

std::string collider_text(const ColliderSurvey& survey, const Style& style);
std::string collider_html(const ColliderSurvey& survey);

// Marks the page as one that may be written over.
inline constexpr std::string_view collider_page_mark =
    R"(<meta name="generator" content="seamfuzz">)";

}  // namespace seamfuzz::reports
