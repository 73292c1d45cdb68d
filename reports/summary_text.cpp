#include "reports/summary_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "reports/finding_text.hpp"

namespace seamfuzz::reports {
namespace {

constexpr std::size_t findings_shown = 4;
constexpr std::size_t changes_listed = 40;

std::string matrix_text(const Results& results, const Style& style) {
  std::vector<std::vector<std::string>> rows{{style.bold("kernel"), style.bold("cases")}};
  for (const Class c : all_classes) rows[0].push_back(style.bold(name(c)));
  rows[0].push_back(style.bold("deepest"));
  const std::vector<MatrixRow> matrix = matrix_of(results);
  for (const MatrixRow& row : matrix) {
    std::vector<std::string>& cells = rows.emplace_back();
    cells = {cut_to(printable(row.kernel), 20) + ":" + std::string(name(row.type)),
             count_text(row.cases)};
    for (const MatrixCell& cell : row.cells) {
      std::string text =
          cell.findings > 0 ? style.bad(std::to_string(cell.findings)) : style.good("ok");
      if (cell.by_design > 0) text += style.dim(fmt::format(" +{}*", cell.by_design));
      cells.push_back(cell.tested ? text : style.dim("-"));
    }
    cells.push_back(row.deepest ? depth_text(*row.deepest) : "");
  }
  return table(rows, "lrrrrrrr") + "\n" + paragraph("", matrix_legend(matrix));
}

// What differs from the baseline, a line for each.
std::string changes_text(const Results& results, const Style& style) {
  if (!results.baseline) return "";
  std::vector<std::string> lines;
  for (const std::size_t i : by_consequence(results)) {
    const Finding& finding = results.findings[i];
    if (status_of(*results.baseline, finding) == Status::known) continue;
    lines.push_back(label(style.bad(status_word(results, finding))) + printable(finding.id()) +
                    "\n");
  }
  for (const KnownFinding* known : fixed_findings(results)) {
    lines.push_back(label(style.good("fixed")) + printable(known->id()) + "\n");
  }
  std::string out;
  for (const ConventionChange& change : convention_changes(results))
    out += paragraph("  ", change_sentence(change));
  for (std::size_t i = 0; i < std::min(lines.size(), changes_listed); ++i) out += lines[i];
  if (lines.size() > changes_listed) {
    out += label("") + style.dim(fmt::format("and {} more", lines.size() - changes_listed)) + "\n";
  }
  return out.empty() ? "" : "\n" + out;
}

}  // namespace

std::string summary_text(const Results& results, const Stored& where, const Style& style) {
  std::string out = paragraph("", heading(results)) + "\n" + matrix_text(results, style);
  for (const std::string& remark : remarks(results)) out += paragraph("", remark);
  const std::vector<std::string> commands = replay_commands(results, where);
  for (const std::size_t i : choose_findings(results, findings_shown)) {
    const Finding& finding = results.findings[i];
    if (status_word(results, finding) == name(Status::known)) continue;
    out += "\n" + finding_text(results, finding, commands[i], style);
  }
  const Verdict verdict = verdict_of(results);
  out += changes_text(results, style) + "\n" +
         paragraph("", (verdict.passed ? style.good(verdict.word) : style.bad(verdict.word)) +
                           ": " + verdict.sentence);
  if (!where.is_folder) return out;
  return out + "The report is " +
         printable((std::filesystem::path(where.path) / "report.html").string()) +
         ", beside results.json.\n";
}

std::string progress_text(const Progress& progress, std::size_t columns) {
  constexpr int bar = 20;
  const int filled = std::clamp(static_cast<int>(progress.share * bar), 0, bar);
  return cut_to(fmt::format("[{:#<{}}{:<{}}] {:3.0f}% {:.0f} s  {}  {}{}{}", "", filled, "",
                            bar - filled, 100 * progress.share, progress.seconds,
                            plural(progress.cases, "case"), plural(progress.findings, "finding"),
                            progress.function.empty() ? "" : "  ", printable(progress.function)),
                std::max<std::size_t>(columns, 2));
}

}  // namespace seamfuzz::reports
