#include <fmt/format.h>

#include "reports/explain.hpp"
#include "reports/finding_text.hpp"
#include "reports/formats.hpp"

namespace seamfuzz::reports {
namespace {

constexpr std::size_t findings_shown = 4;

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

// What comes before the list of findings leaves half the page to it.
constexpr std::size_t overview_bytes = max_markdown_bytes / 2;

void add_matrix(const Results& results, Page& page) {
  std::string header = "| kernel | cases |";
  for (const Class c : all_classes) header += fmt::format(" {} |", name(c));
  page.add("\n" + header + " deepest |\n|---|--:|--:|--:|--:|--:|--:|--:|\n");
  const std::vector<MatrixRow> matrix = matrix_of(results);
  for (const MatrixRow& row : matrix) {
    std::string line = fmt::format("| {} | {} |", code(row.id()), count_text(row.cases));
    for (const MatrixCell& cell : row.cells) {
      std::string text = cell.findings > 0 ? fmt::format("**{}**", cell.findings) : "ok";
      if (cell.by_design > 0) text += fmt::format(" +{}\\*", cell.by_design);
      line += fmt::format(" {} |", cell.tested ? text : "-");
    }
    page.add(fmt::format("{} {} |\n", line, row.deepest ? depth_text(*row.deepest) : ""),
             overview_bytes / 2);
  }
  page.end_section();
  page.add("\n" + escaped(matrix_legend(matrix)) + "\n\n");
}

void add_list(const Results& results, Page& page) {
  const std::vector<const KnownFinding*> fixed = fixed_findings(results);
  if (results.findings.empty() && fixed.empty()) return;
  page.add("\n### Findings\n\n| status | finding | what happens | depth |\n|---|---|---|--:|\n");
  const auto add_findings = [&](bool failing) {
    for (const std::size_t i : by_consequence(results)) {
      const Finding& finding = results.findings[i];
      if (fails(results, finding) != failing) continue;
      std::string status(status_word(results, finding));
      if (status.empty()) status = failing ? "fails" : "allowed";
      page.add(
          fmt::format("| {} | {} | {} | {} |\n", failing ? "**" + status + "**" : status,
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
  Page page;
  page.add(fmt::format("## seamfuzz\n\n**{}**: {}\n\n{}\n", verdict.word, verdict.sentence,
                       escaped(cut_to(heading(results), 1000))));
  add_matrix(results, page);
  for (const ConventionChange& change : convention_changes(results)) {
    page.add("- **" + escaped(change_sentence(change)) + "**\n", overview_bytes);
  }
  // A joiner first, so that no name can start a list or a heading of its own.
  for (const std::string& remark : remarks(results))
    page.add("- &#8288;" + escaped(remark) + "\n", overview_bytes);
  page.end_section();

  const std::vector<std::string> commands = replay_commands(results, where);
  for (const std::size_t i : choose_findings(results, findings_shown)) {
    const Finding& finding = results.findings[i];
    if (status_word(results, finding) == name(Status::known)) continue;
    page.add("\n" + block(finding_text(results, finding, commands[i], {})), overview_bytes);
  }
  page.end_section();
  add_list(results, page);
  return page.text();
}

}  // namespace seamfuzz::reports
