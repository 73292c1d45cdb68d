#include "reports/comparison.hpp"

#include <algorithm>

#include "reports/explain.hpp"

namespace seamfuzz::reports {
namespace {

bool counts_for(const Run& run, const std::string& kernel) {
  return run.function.kernel_id() == kernel && run.flawed.empty();
}

// The two causes that most of its functions have.
std::string why_it_fails(const Results& results, const std::string& kernel,
                         const std::vector<RankedDiagnosis>& diagnoses) {
  std::vector<std::pair<const Diagnosis*, int>> causes;
  for (const RankedDiagnosis& item : diagnoses) {
    const Diagnosis& diagnosis = item.diagnosis;
    if (!counts_for(*results.run_of(diagnosis.function), kernel)) continue;
    auto known = std::ranges::find(causes, diagnosis.cause,
                                   [](const auto& cause) { return cause.first->cause; });
    if (known == causes.end()) known = causes.insert(known, {&diagnosis, 0});
    known->second += diagnosis.cause == Cause::unexplained ? 0 : 1;
  }
  std::ranges::stable_sort(causes, std::greater(), [](const auto& cause) { return cause.second; });
  if (causes.empty()) return "";
  const bool has_second = causes.size() > 1 && causes[1].second > 0;
  return capitalised(cause_phrase(*causes[0].first)) +
         (has_second ? ", and " + cause_phrase(*causes[1].first) : "") + ". ";
}

bool can_show(const Run& run, Class c) {
  const Signature& signature = run.function.signature();
  if (run.cases == run.skipped) return false;
  if (c == Class::seam) return !run.scenes.empty() || run.domain.contains("pieces");
  if (c == Class::ordering) return !signature.builds_collider();
  return c != Class::collinear || signature.returns != Returns::pieces;
}

KernelRow row_of(const Results& results, const std::string& kernel, const std::string& timed_op,
                 const std::vector<RankedDiagnosis>& diagnoses) {
  KernelRow row{kernel};
  std::uint64_t judged = 0;
  for (const Run& run : results.runs) {
    if (!counts_for(run, kernel)) continue;
    judged += run.cases - run.skipped;
    for (const Class c : all_classes) {
      if (can_show(run, c)) row.classes[static_cast<std::size_t>(c)] = Standing::clean;
    }
    if (run.function.op == timed_op && !row.call_seconds) row.call_seconds = run.call_seconds;
  }
  const Finding* gravest = nullptr;
  for (const Finding& finding : results.findings) {
    if (!counts_for(*results.run_of(finding), kernel)) continue;
    row.classes[static_cast<std::size_t>(class_of(finding.kind))] = Standing::fails;
    if (class_of(finding.kind) != Class::crash && finding.ordinary_depth) {
      double& depth = row.depths[finding.function.question()];
      depth = std::max(depth, *finding.ordinary_depth);
    }
    if (gravest == nullptr || is_graver(finding, *gravest)) gravest = &finding;
  }
  if (gravest != nullptr) {
    row.summary =
        why_it_fails(results, kernel, diagnoses) + "At worst, " + headline(*gravest) + ".";
  } else if (judged > 0) {
    row.summary = "No failure in " + plural(judged, "case") + ".";
  } else {
    row.summary = "No case of a sound method was judged.";
  }
  return row;
}

}  // namespace

std::string KernelRow::depths_text() const {
  if (depths.empty()) return "";
  const auto [least, most] =
      std::ranges::minmax_element(depths, {}, [](const auto& item) { return item.second; });
  const std::string from = depth_text(least->second);
  const std::string to = depth_text(most->second);
  return from == to ? to : from + " to " + to;
}

std::string KernelRow::classes_that(Standing standing) const {
  std::vector<std::string_view> names;
  for (const Class c : all_classes) {
    if (classes[static_cast<std::size_t>(c)] == standing) names.push_back(name(c));
  }
  return joined(names, ", ");
}

KernelComparison compare_kernels(const Results& results,
                                 const std::vector<RankedDiagnosis>& diagnoses) {
  if (results.diff() != nullptr) return {};
  const std::vector<std::string> kernels = kernel_ids(results);
  if (kernels.size() < 2) return {};
  std::map<std::string, std::set<std::string>> offered_by;
  for (const Run& run : results.runs) {
    if (run.flawed.empty()) offered_by[run.function.op].insert(run.function.kernel_id());
  }
  KernelComparison comparison{{}, std::ranges::max_element(results.runs, {}, [&](const Run& run) {
                                    return offered_by[run.function.op].size();
                                  })->function.op};
  for (const std::string& kernel : kernels)
    comparison.rows.push_back(row_of(results, kernel, comparison.timed_op, diagnoses));
  return comparison;
}

std::string_view meaning_of(Class c) {
  constexpr std::array<std::string_view, all_classes.size()> meanings{
      "neighbours disagree", "order matters", "ties are misjudged", "the opposite answer",
      "no answer, or NaN"};
  return meanings[static_cast<std::size_t>(c)];
}

std::string comparison_legend(const KernelComparison& comparison) {
  std::vector<std::string> classes;
  classes.reserve(all_classes.size());
  for (const Class c : all_classes)
    classes.push_back(fmt::format("{}: {}", name(c), meaning_of(c)));
  return fmt::format(
      "Depth is how far off an answer was, in world units, on shapes that are no slivers; it "
      "differs by operation. Cost is "
      "for one {} through the harness. {}.",
      printable(comparison.timed_op), capitalised(joined(classes, "; ")));
}

std::string duration_text(double seconds) {
  if (seconds < 1e-6) return fmt::format("{:.0f} ns", seconds * 1e9);
  if (seconds < 1e-3) return fmt::format("{:.1f} µs", seconds * 1e6);
  return fmt::format("{:.1f} ms", seconds * 1e3);
}

}  // namespace seamfuzz::reports
