#include "reports/html_parts.hpp"

#include <cmath>

#include "reports/comparison.hpp"

namespace seamfuzz::reports {
namespace {

// Whole decades, the first of which is below every value.
class LogScale {
 public:
  void include(std::optional<double> x) {
    if (!(x > 0)) return;
    low_ = std::min(low_, std::floor(std::log10(*x) - 0.3));
    high_ = std::max(high_, std::ceil(std::log10(*x)));
  }

  std::string percent(std::optional<double> x) const {
    return x > 0 ? fmt::format("{:.1f}", 100 * (std::log10(*x) - low_) / (high_ - low_)) : "0";
  }
  std::string decades() const { return fmt::format("{}", std::max(high_ - low_, 1.0)); }

 private:
  double low_ = INFINITY;
  double high_ = -INFINITY;
};

}  // namespace

std::string comparison_html(const Results& results, const std::vector<RankedDiagnosis>& diagnoses) {
  const KernelComparison comparison = compare_kernels(results, diagnoses);
  if (comparison.rows.empty()) return "";
  LogScale depths;
  LogScale costs;
  for (const KernelRow& row : comparison.rows) {
    for (const auto& [method, depth] : row.depths) depths.include(depth);
    costs.include(row.call_seconds);
  }
  Fields fields;
  fields.set("op", printable(comparison.timed_op))
      .set("legend", comparison_legend(comparison))
      .set("depth_decades", depths.decades())
      .set("cost_decades", costs.decades());
  for (const KernelRow& row : comparison.rows) {
    const char* no_depth = row.classes_that(Standing::fails).empty() ? "none" : "–";
    Fields& line = fields.add("rows");
    line.set("kernel", printable(row.id))
        .set("summary", row.summary)
        .set("depth", row.depths.empty() ? no_depth : row.depths_text())
        .set("cost", row.call_seconds ? duration_text(*row.call_seconds) : "not measured")
        .set("cost_bar", costs.percent(row.call_seconds));
    for (const auto& [method, depth] : row.depths)
      line.add("dots")
          .set("at", depths.percent(depth))
          .set("text", printable(method) + ": " + depth_text(depth));
    for (const Class c : all_classes) {
      constexpr std::array states{"untested", "clean", "fails"};
      line.add("classes")
          .set("class", name(c))
          .flag(states[static_cast<std::size_t>(row.classes[static_cast<std::size_t>(c)])]);
    }
  }
  return render("comparison.html.mustache", fields);
}

}  // namespace seamfuzz::reports
