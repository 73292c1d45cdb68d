#include <fmt/format.h>

#include "reports/finding_text.hpp"
#include "reports/formats.hpp"

namespace seamfuzz::reports {
namespace {

// GitHub shows no more errors than this for one step.
constexpr std::size_t max_annotations = 10;

std::string escaped(std::string_view text, std::string_view also = "") {
  std::string out;
  for (const char c : text) {
    const bool is_special =
        c == '%' || c == '\n' || c == '\r' || also.find(c) != std::string_view::npos;
    out += is_special ? fmt::format("%{:02X}", static_cast<int>(c)) : std::string(1, c);
  }
  return out;
}

std::string annotation(const Run* run, const std::string& title, const std::string& text) {
  std::string place;
  if (run != nullptr && run->source && !run->source->place().empty()) {
    place = "file=" + escaped(printable(run->source->place()), ":,") + ",";
    if (run->source->line > 0) place += fmt::format("line={},", run->source->line);
  }
  return fmt::format("::error {}title={}::{}\n", place, escaped(printable(title), ":,"),
                     escaped(text));
}

}  // namespace

std::string github_annotations(const Results& results, const Stored& where) {
  std::vector<std::string> lines;
  if (results.cut_short)
    lines.push_back(annotation(nullptr, "seamfuzz", "The campaign was cut short."));
  for (const ConventionChange& change : convention_changes(results)) {
    if (change.fails)
      lines.push_back(annotation(change.run, "A convention has changed", change_sentence(change)));
  }
  const std::vector<std::string> commands = replay_commands(results, where);
  for (const std::size_t i : choose_findings(results, max_annotations)) {
    const Finding& finding = results.findings[i];
    if (!fails(results, finding)) continue;
    lines.push_back(annotation(results.run_of(finding), finding.id(),
                               finding_text(results, finding, commands[i], {})));
  }
  lines.resize(std::min(lines.size(), max_annotations));
  return fmt::format("{}", fmt::join(lines, ""));
}

}  // namespace seamfuzz::reports
