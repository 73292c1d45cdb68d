#include "reports/summary_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <numeric>
#include <set>

#include "reports/explain.hpp"
#include "reports/finding_text.hpp"
#include "results/file_names.hpp"
#include "results/gate.hpp"

namespace seamfuzz::reports {
namespace {

constexpr std::size_t findings_shown = 4;

std::string cut_to(std::string text, std::size_t columns) {
  if (width(text) <= columns) return text;
  while (width(text) >= columns) text.pop_back();
  return text + "…";
}

bool tests_class(const Run& run, Class c) {
  return c == Class::seam ? !run.scenes.empty() : run.cases > run.skipped;
}

class Matrix {
 public:
  Matrix(const Results& results, const Style& style) : results_(results), style_(style) {}

  std::string text() {
    std::vector<std::vector<std::string>> rows{{style_.bold("kernel"), style_.bold("cases")}};
    for (const Class c : all_classes) rows[0].push_back(style_.bold(name(c)));
    rows[0].push_back(style_.bold("deepest"));
    std::set<std::string> seen;
    for (const Run& run : results_.runs) {
      if (seen.insert(run.function.kernel_id()).second) rows.push_back(row(run.function));
    }
    std::string legend = "Each cell counts findings.";
    if (has_flawed_) {
      legend += " +N* are in methods that are flawed by design, and are left out of the deepest.";
    }
    if (has_untested_) legend += " A dash is not tested.";
    return table(rows, "lrrrrrrr") + "\n" + paragraph("", legend);
  }

 private:
  std::vector<std::string> row(const FunctionName& kernel) {
    const std::string id = kernel.kernel_id();
    std::uint64_t cases = 0;
    for (const Run& run : results_.runs) cases += run.function.kernel_id() == id ? run.cases : 0;
    std::vector<std::string> cells{
        cut_to(printable(kernel.kernel), 20) + ":" + std::string(name(kernel.type)),
        count_text(cases)};
    std::optional<double> deepest;
    for (const Class c : all_classes) cells.push_back(cell(id, c, deepest));
    cells.push_back(deepest ? depth_text(*deepest) : "");
    return cells;
  }

  std::string cell(const std::string& id, Class c, std::optional<double>& deepest) {
    int sound = 0;
    int flawed = 0;
    for (const Finding& finding : results_.findings) {
      if (finding.function.kernel_id() != id || class_of(finding.kind) != c) continue;
      const bool by_design = !results_.run_of(finding)->flawed.empty();
      ++(by_design ? flawed : sound);
      if (!by_design && c != Class::crash) deepest = std::max(deepest.value_or(0), finding.depth());
    }
    const auto tested = [&](const Run& run) {
      return run.function.kernel_id() == id && tests_class(run, c);
    };
    if (sound + flawed == 0 && std::ranges::none_of(results_.runs, tested)) {
      has_untested_ = true;
      return style_.dim("-");
    }
    has_flawed_ |= flawed > 0;
    return (sound > 0 ? style_.bad(std::to_string(sound)) : style_.good("ok")) +
           (flawed > 0 ? style_.dim(fmt::format(" +{}*", flawed)) : "");
  }

  const Results& results_;
  const Style& style_;
  bool has_flawed_ = false;
  bool has_untested_ = false;
};

std::string heading(const Results& results) {
  std::uint64_t cases = 0;
  std::uint64_t skipped = 0;
  std::uint64_t guided = 0;
  std::set<std::string> ranges;
  for (const Run& run : results.runs) {
    cases += run.cases;
    skipped += run.skipped;
    guided += run.libfuzzer_cases;
    const std::optional<double>& edge = run.conditions.max_edge;
    ranges.insert(range_text(run.conditions.range) +
                  (edge ? fmt::format(" with edges up to {}", *edge) : ""));
  }
  return paragraph("", fmt::format("{} ({} by libFuzzer, {} skipped) on {}, range {}, seed {}.",
                                   plural(cases, "case"), count_text(guided), count_text(skipped),
                                   plural(results.runs.size(), "function"),
                                   fmt::join(ranges, " and "), results.settings.seed));
}

// A hit point is rounded like any other, so even an exact t leaves some of them behind their wall.
std::string hit_point_remark(const Results& results) {
  std::vector<std::string> shares;
  std::set<std::string> seen;
  for (const Run& run : results.runs) {
    if (!run.notes.contains("hit-points") || !seen.insert(run.function.kernel_id()).second) {
      continue;
    }
    const auto behind = run.notes.find("hit-points-behind-wall");
    const double count = behind == run.notes.end() ? 0 : static_cast<double>(behind->second);
    shares.push_back(fmt::format("{} {:.0f}%", printable(run.function.kernel_id()),
                                 100 * count / static_cast<double>(run.notes.at("hit-points"))));
  }
  if (shares.empty()) return "";
  return paragraph("", fmt::format("Of these hostile shots, the rounded hit point lands behind its "
                                   "wall in: {}. That is no finding, "
                                   "but start a ricochet a little short of it.",
                                   fmt::join(shares, ", ")));
}

// What a reader must know to weigh the table.
std::string remarks(const Results& results) {
  std::string out;
  std::set<std::string> seen;
  for (const Run& run : results.runs) {
    const std::string kernel = printable(run.function.kernel_id());
    if (run.conditions.epsilon && seen.insert(kernel).second) {
      out += fmt::format("{} uses epsilon = {}.\n", kernel,
                         shortest_decimal(run.function.type, *run.conditions.epsilon));
    }
    if (run.source && !run.source->derived && !run.conventions.empty()) {
      std::vector<std::string> conventions;
      for (const auto& [key, value] : run.conventions) {
        conventions.push_back(fmt::format("{} {}", key, value));
      }
      out += paragraph("", printable(fmt::format("{} is held to: {}.", run.function.id(),
                                                 fmt::join(conventions, ", "))));
    }
    const auto is_its_crash = [&](const Finding& finding) {
      return finding.function == run.function && class_of(finding.kind) == Class::crash;
    };
    if (run.notes.contains("workers-lost") &&
        std::ranges::none_of(results.findings, is_its_crash)) {
      out += paragraph("", printable(run.function.id()) +
                               " lost a worker, but not when that work was run again. If that "
                               "recurs, look for a wild write, with a sanitizer.");
    }
    if (run.skipped * 4 > run.cases) {
      out += paragraph(
          "", fmt::format("{} has no verdict on {} of its {}.", printable(run.function.id()),
                          count_text(run.skipped), plural(run.cases, "case")));
    }
  }
  return out + hit_point_remark(results);
}

// The gravest, but of as many different kernels, operations and kinds as there are.
std::vector<std::size_t> choose_findings(const Results& results) {
  const auto standing = [&](std::size_t i) {
    const Finding& finding = results.findings[i];
    return std::pair(fails(results.settings.gate, finding),
                     results.run_of(finding)->flawed.empty());
  };
  std::vector<std::size_t> left(results.findings.size());
  std::iota(left.begin(), left.end(), 0);
  std::ranges::stable_sort(left, [&](std::size_t a, std::size_t b) {
    return is_graver(results.findings[a], results.findings[b]);
  });

  std::vector<std::size_t> chosen;
  const auto merit = [&](std::size_t i) {
    int repeats = 0;
    for (const std::size_t other : chosen) {
      const Finding& a = results.findings[i];
      const Finding& b = results.findings[other];
      for (const bool same : {a.kind == b.kind, a.function.kernel == b.function.kernel,
                              a.function.op == b.function.op}) {
        repeats += same ? 1 : 0;
      }
    }
    return std::pair(standing(i), -repeats);
  };
  while (!left.empty() && chosen.size() < findings_shown) {
    const auto best = std::ranges::max_element(left, {}, merit);
    chosen.push_back(*best);
    left.erase(best);
  }
  return chosen;
}

std::string verdict(const Results& results, const Style& style) {
  const std::size_t failing = count_failing(results);
  const std::size_t all = results.findings.size();
  if (all == 0) return style.good("PASSED") + ": no findings.";
  if (failing == all) return style.bad("FAILED") + ": " + plural(all, "finding") + ".";
  if (failing > 0) {
    return fmt::format("{}: {} of {} fail the gate.", style.bad("FAILED"), failing,
                       plural(all, "finding"));
  }
  return fmt::format("{}: {}, none of which fails the gate.", style.good("PASSED"),
                     plural(all, "finding"));
}

}  // namespace

std::string summary_text(const Results& results, const std::string& folder, const Style& style) {
  std::string out = heading(results) + "\n" + Matrix(results, style).text() + remarks(results);
  const std::filesystem::path root = folder.starts_with('-') ? "./" + folder : folder;
  const std::vector<std::string> files = finding_file_names(results);
  for (const std::size_t i : choose_findings(results)) {
    const Finding& finding = results.findings[i];
    out += "\n" + finding_text(finding, *results.run_of(finding),
                               (root / "findings" / files[i]).string(), style);
  }
  return out + "\n" + verdict(results, style) + " Results are in " +
         printable((root / "results.json").string()) + "\n";
}

std::string progress_text(const Progress& progress, std::size_t columns) {
  constexpr int bar = 20;
  const int filled = std::clamp(static_cast<int>(progress.share * bar), 0, bar);
  return cut_to(
      fmt::format("[{:#<{}}{:<{}}] {:3.0f}% {:.0f} s  {}  {}  {}", "", filled, "", bar - filled,
                  100 * progress.share, progress.seconds, plural(progress.cases, "case"),
                  plural(progress.findings, "finding"), printable(progress.function)),
      std::max<std::size_t>(columns, 2));
}

}  // namespace seamfuzz::reports
