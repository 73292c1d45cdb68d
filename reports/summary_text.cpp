#include "reports/command_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "reports/comparison.hpp"
#include "reports/diff_text.hpp"
#include "reports/finding_text.hpp"
#include "reports/terms.hpp"

namespace seamfuzz::reports {
namespace {

constexpr std::size_t shown_in_full = 3;
constexpr std::size_t changes_listed = 40;
constexpr std::size_t clean_functions_named = 6;

std::string comparison_text(const KernelComparison& comparison, const Style& style) {
  if (comparison.rows.empty()) return "";
  std::vector<std::vector<std::string>> rows{
      {style.bold("kernel"), style.bold("cost"), style.bold("depth"), style.bold("fails in")}};
  for (const KernelRow& row : comparison.rows) {
    const std::string failing = row.classes_that(Standing::fails);
    const std::string untested = row.classes_that(Standing::untested);
    rows.push_back({style.bold(cut_to(printable(row.id), 26)),
                    row.call_seconds ? duration_text(*row.call_seconds) : "", row.depths_text(),
                    (failing.empty() ? style.good("nothing") : style.bad(failing)) +
                        (untested.empty() ? "" : "; not tested: " + untested)});
  }
  std::istringstream lines(table(rows, "lrrl"));
  std::string out = "\n";
  std::size_t i = 0;
  for (std::string line; std::getline(lines, line); ++i)
    out += line + "\n" + (i == 0 ? "" : paragraph("  ", comparison.rows[i - 1].summary));
  return out + "\n" + paragraph("", comparison_legend(comparison));
}

std::string causes_text(const std::vector<RankedDiagnosis>& diagnoses, const Style& style) {
  std::string out = diagnoses.empty() ? "" : "\nEvery cause, the most harmful first:\n";
  for (const RankedDiagnosis& item : diagnoses) {
    const std::string status(item.status.empty() ? (item.fails ? "fails" : "allowed")
                                                 : item.status);
    const std::string size = size_phrase(item.diagnosis);
    const std::string what = cause_phrase(item.diagnosis) +
                             (size.empty() ? "" : " (" + size + ")") +
                             (item.is_flawed ? ", by design" : "");
    const std::string lead = label(item.fails ? style.bad(status) : status) +
                             cut_to(printable(item.diagnosis.id()), 88) + ":";
    out += width(lead) + width(what) < page_width ? fmt::format("{} {}\n", lead, what)
                                                  : lead + "\n" + paragraph(label(""), what);
  }
  return out;
}

// What differs from the baseline and is not among the causes, a line for each.
std::string changes_text(const Results& results, std::size_t most, const Style& style) {
  if (!results.baseline) return "";
  std::vector<std::string> lines;
  for (const std::size_t i : by_consequence(results)) {
    const std::string_view status = status_word(results, results.findings[i]);
    if (!is_told_by_causes(results) && status != name(Status::known))
      lines.push_back(label(style.bad(status)) + printable(results.findings[i].id()) + "\n");
  }
  for (const std::string& id : fixed_ids(results))
    lines.push_back(label(style.good("fixed")) + printable(id) + "\n");
  std::string out;
  for (const ConventionChange& change : convention_changes(results))
    out += paragraph("  ", change_sentence(change));
  for (std::size_t i = 0; i < std::min(lines.size(), most); ++i) out += lines[i];
  if (lines.size() > most)
    out += label("") + style.dim(fmt::format("and {} more", lines.size() - most)) + "\n";
  return out.empty() ? "" : "\n" + out;
}

// Each diagnosis, and after it those of its findings that have not yet been given.
std::vector<std::string> all_in_full(const Results& results, const Stored& where,
                                     const std::vector<RankedDiagnosis>& diagnoses,
                                     const Style& style) {
  const std::vector<std::string> commands = replay_commands(results, where);
  std::vector<std::size_t> left = by_consequence(results);
  std::vector<std::string> texts;
  const auto give = [&](const Diagnosis* cause) {
    const auto rest = std::stable_partition(left.begin(), left.end(), [&](std::size_t i) {
      return cause == nullptr || cause->findings.contains(results.findings[i].id());
    });
    for (const std::size_t i : std::span(left.begin(), rest))
      texts.push_back(finding_text(results, results.findings[i], commands[i], style));
    left.erase(left.begin(), rest);
  };
  for (const RankedDiagnosis& item : diagnoses) {
    texts.push_back(diagnosis_text(results, item, style, texts));
    give(&item.diagnosis);
  }
  give(nullptr);
  return texts;
}

std::string campaign_text(const Results& results, const Stored& where, const Style& style,
                          bool is_all) {
  const std::vector<RankedDiagnosis> diagnoses = ranked_diagnoses(results, where);
  std::string out = paragraph("", heading(results));
  for (const std::string& remark : remarks(results)) out += paragraph("", remark);
  std::string causes;
  for (const std::string& text : is_all ? all_in_full(results, where, diagnoses, style)
                                        : first_in_full(results, where, shown_in_full, style))
    causes += "\n" + text;
  causes += causes_text(diagnoses, style) +
            changes_text(results, is_all ? SIZE_MAX : changes_listed, style);
  out += causes;
  for (const std::string& text :
       {terms_in(causes), clean_sentence(results, is_all ? SIZE_MAX : clean_functions_named)})
    out += text.empty() ? "" : "\n" + paragraph("", text);
  return out + comparison_text(compare_kernels(results, diagnoses), style);
}

}  // namespace

std::string summary_text(const Results& results, const Stored& where, const Style& style,
                         Length length) {
  const bool is_all = length == Length::all;
  std::string out = results.diff() != nullptr
                        ? diff_text(results, where, style, is_all ? SIZE_MAX : shown_in_full)
                        : campaign_text(results, where, style, is_all);
  const Verdict verdict = verdict_of(results);
  const std::string word = verdict.word + verdict.caveat;
  out += "\n" + paragraph("", (verdict.passed ? style.good(word) : style.bad(word)) + ": " +
                                  verdict.sentence);
  if (!where.is_folder) return out;
  return out + "The report is " +
         printable((std::filesystem::path(where.path) / "report.html").string()) +
         ", beside results.json.\n";
}

std::string progress_text(const Progress& progress, std::size_t columns) {
  constexpr int bar = 20;
  const int filled = std::clamp(static_cast<int>(progress.share * bar), 0, bar);
  return cut_to(
      fmt::format("[{:#<{}}{:<{}}] {:3.0f}% {:.0f} s  {}  {}{}{}", "", filled, "", bar - filled,
                  100 * progress.share, progress.seconds, plural(progress.cases, "case"),
                  progress.is_probing ? "probing" : plural(progress.findings, "finding"),
                  progress.function.empty() ? "" : "  ", printable(progress.function)),
      std::max<std::size_t>(columns, 2));
}

}  // namespace seamfuzz::reports
