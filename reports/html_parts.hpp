// The sections of the HTML report.
#pragma once

#include "reports/diagnosis_text.hpp"
#include "reports/templates.hpp"

namespace seamfuzz::reports {

// Adds the `scene`, the `zoom` and the `answers` of the finding's smallest case.
void add_case(const Finding& finding, Fields& fields);
// Adds that case's `arithmetic`, if it has any.
void add_arithmetic(const Finding& finding, Fields& fields);

// One finding, as an element whose id is `anchor`.
std::string finding_html(const Results& results, const Finding& finding, const std::string& anchor,
                         const std::string& command);

// How the finding stands with the gate, as the report's filter names it.
std::string_view gate_word(const Results& results, const Finding& finding);

// The fields of a diagnosis: its title, and its `card` with the picture, the size and the cure.
Fields diagnosis_fields(const Results& results, const RankedDiagnosis& ranked);

// The chart of the kernels. Empty unless there are several.
std::string comparison_html(const Results& results, const std::vector<RankedDiagnosis>& diagnoses);

// Each map, with the findings' places and the faults in its data marked. Requires results with a
// level. `order` has the findings' indices as the page lists them.
std::string level_html(const Results& results, const std::vector<std::size_t>& order);

// The name of a finding's mark on a map.
std::string_view mark_of(const Finding& finding);

// The settings, and what each function was given.
std::string tried_html(const Results& results);

}  // namespace seamfuzz::reports
