// What every format says about each kernel as a whole. Methods that are flawed by design are left
// out of it, since no kernel can mend them.
#pragma once

#include "reports/diagnosis_text.hpp"

namespace seamfuzz::reports {

enum class Standing { untested, clean, fails };

struct KernelRow {
  std::string id;
  std::array<Standing, all_classes.size()> classes{};
  std::map<std::string, double> depths{};  // the ordinary depth of each method that has one
  std::optional<double> call_seconds{};
  std::string summary{};  // what it gets wrong and why, in a sentence or two

  // "2e-13 to 1800": of its best and its worst method.
  std::string depths_text() const;
  // "seam, wrong"
  std::string classes_that(Standing standing) const;
};

struct KernelComparison {
  std::vector<KernelRow> rows;
  std::string timed_op;  // the operation that the most kernels have, whose calls are compared
};

// Has no rows unless there are several kernels.
KernelComparison compare_kernels(const Results& results,
                                 const std::vector<RankedDiagnosis>& diagnoses);

// "neighbours disagree"
std::string_view meaning_of(Class c);

// How to read the rows.
std::string comparison_legend(const KernelComparison& comparison);

// "12 ns"
std::string duration_text(double seconds);

}  // namespace seamfuzz::reports
