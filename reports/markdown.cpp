#include <fmt/format.h>

#include "reports/comparison.hpp"
#include "reports/diff_text.hpp"
#include "reports/explain.hpp"
#include "reports/finding_text.hpp"
#include "reports/formats.hpp"
#include "reports/terms.hpp"

namespace seamfuzz::reports {
namespace {

constexpr std::size_t findings_in_full = 4;

// Entities stay text in tables too, and the joiner keeps @name and #1 from becoming links.
std::string escaped(std::string_view text) {
  std::string out;
  for (const char c : printable(text)) {
    const bool is_markup = std::string_view("\\`*_[]<>&|~$!\"@#").find(c) != std::string_view::npos;
    out += is_markup ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
    if (c == '@' || c == '#') out += "&#8288;";
  }
  return out;
}

std::string code(std::string_view text) {
  const std::string shown = cut_to(printable(text), 200);
  if (shown.find_first_of("\\`|<>&\"") == std::string::npos) return "`" + shown + "`";
  std::string out;
  for (const char c : shown) {
    out += std::ispunct(static_cast<unsigned char>(c)) != 0
               ? fmt::format("&#{};", static_cast<int>(c))
               : std::string(1, c);
  }
  return "<code>" + out + "</code>";
}

// The fence is longer than any run of backticks inside it.
std::string block(const std::string& text) {
  std::string fence = "```";
  while (text.find(fence) != std::string::npos) fence += '`';
  return fence + "text\n" + text + fence + "\n";
}

// Takes pieces for as long as they fit, and counts the rest.
class Page {
 public:
  void add(const std::string& piece, std::size_t limit = max_markdown_bytes - 200) {
    if (left_out_ == 0 && text_.size() + piece.size() <= limit) {
      text_ += piece;
    } else {
      ++left_out_;
    }
  }

  void end_section() {
    if (left_out_ > 0 && text_.size() + 80 < max_markdown_bytes) {
      text_ += fmt::format("\nAnd {} more, in the HTML report.\n", count_text(left_out_));
    }
    left_out_ = 0;
  }

  const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::size_t left_out_ = 0;
};

// What comes before the list of causes leaves half the page to it.
constexpr std::size_t overview_bytes = max_markdown_bytes / 2;

std::string status_cell(std::string_view status, bool fails) {
  if (status.empty()) status = fails ? "fails" : "allowed";
  return fails ? fmt::format("**{}**", status) : std::string(status);
}

void add_comparison(const KernelComparison& comparison, Page& page) {
  if (comparison.rows.empty()) return;
  page.add(
      "\n### The kernels compared\n\n| kernel | cost | depth | fails in | why "
      "|\n|---|--:|--:|---|---|\n");
  for (const KernelRow& row : comparison.rows) {
    const std::string failing = row.classes_that(Standing::fails);
    const std::string untested = row.classes_that(Standing::untested);
    page.add(fmt::format("| {} | {} | {} | {}{} | {} |\n", code(row.id),
                         row.call_seconds ? duration_text(*row.call_seconds) : "",
                         row.depths_text(), failing.empty() ? "nothing" : failing,
                         untested.empty() ? "" : "; not tested: " + untested, escaped(row.summary)),
             overview_bytes);
  }
  page.end_section();
  page.add("\n" + escaped(comparison_legend(comparison)) + "\n");
}

void add_causes(const std::vector<RankedDiagnosis>& diagnoses, Page& page) {
  if (diagnoses.empty()) return;
  page.add(
      "\n### Every cause, the most harmful first\n\n| status | function | cause | size "
      "|\n|---|---|---|---|\n");
  for (const RankedDiagnosis& item : diagnoses) {
    page.add(fmt::format("| {} | {} | {}{} | {} |\n", status_cell(item.status, item.fails),
                         code(item.diagnosis.function.id()), escaped(cause_phrase(item.diagnosis)),
                         item.is_flawed ? ", by design" : "", size_phrase(item.diagnosis)),
             max_markdown_bytes * 7 / 8);
  }
  page.end_section();
}

void add_list(const Results& results, Page& page) {
  const std::vector<const KnownFinding*> fixed = fixed_findings(results);
  if (results.findings.empty() && fixed.empty()) return;
  page.add("\n### Findings\n\n| status | finding | what happens | depth |\n|---|---|---|--:|\n");
  const auto add_findings = [&](bool failing) {
    for (const std::size_t i : by_consequence(results)) {
      const Finding& finding = results.findings[i];
      if (fails(results, finding) != failing) continue;

      page.add(fmt::format(
          "| {} | {} | {} | {} |\n", status_cell(status_word(results, finding), failing),
          code(finding.id()), headline(finding),
          class_of(finding.kind) == Class::crash ? "" : depth_text(finding.depth())));
    }
  };
  add_findings(true);
  for (const KnownFinding* known : fixed)
    page.add(fmt::format("| fixed | {} | | |\n", code(known->id())));
  add_findings(false);
  page.end_section();
}

}  // namespace

std::string markdown_report(const Results& results, const Stored& where) {
  const Verdict verdict = verdict_of(results);
  const std::vector<RankedDiagnosis> diagnoses = ranked_diagnoses(results, where);
  Page page;
  page.add(fmt::format("## seamfuzz\n\n**{}{}**: {}\n\n", verdict.word, verdict.caveat,
                       verdict.sentence));
  for (const ConventionChange& change : convention_changes(results))
    page.add("- **" + escaped(change_sentence(change)) + "**\n", overview_bytes / 2);
  for (const std::string& sentence : diff_sentences(results))
    page.add("- &#8288;" + escaped(sentence) + "\n", overview_bytes / 2);
  page.end_section();
  for (const std::string& text : first_in_full(results, where, findings_in_full, {}))
    page.add("\n" + block(text), overview_bytes * 3 / 4);
  page.end_section();
  add_comparison(compare_kernels(results, diagnoses), page);
  add_causes(diagnoses, page);
  if (!is_told_by_causes(results)) {
    add_list(results, page);
  } else {
    for (const std::string& id : fixed_ids(results)) page.add("\nFixed: " + code(id) + "\n");
    page.end_section();
  }
  page.add(fmt::format("\n{}\n\n### What was tried\n\n{} {}\n\n", terms_in(page.text()),
                       escaped(cut_to(heading(results), 1000)),
                       escaped(clean_sentence(results, 12))));
  // A joiner first, so that no name can start a list or a heading of its own.
  for (const std::string& remark : remarks(results)) page.add("- &#8288;" + escaped(remark) + "\n");
  page.end_section();
  return page.text();
}

}  // namespace seamfuzz::reports
